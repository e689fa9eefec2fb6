//! What each role has to do, for cards to cut out and put on the table.

use crate::{
    explain::{Voice, say},
    game::{Debt, Owed, Seat, Standing},
    rules::Role,
};

pub(crate) struct RoleCard {
    pub(crate) role: Role,
    pub(crate) title: String,
    /// The place and the points that earn it.
    pub(crate) earned: String,
    pub(crate) duties: Vec<String>,
}

impl Voice<'_> {
    /// One card for each place at a table, from first to last.
    pub(crate) fn role_cards(&self, players: usize) -> Vec<RoleCard> {
        let (words, rules) = (self.words, self.rules);
        let order: Vec<_> = (0..players).map(Seat::new).collect();
        let title = |seat: Seat| self.role(rules.role(seat.index(), players));
        let (debts, opener) = (Debt::all(rules, &order), Standing::ranked(order.clone()).opener(rules).seat());
        let card = |&seat: &Seat| {
            let duty = |debt: &Debt| {
                let (id, other) = match debt.owed {
                    _ if debt.to == seat && debt.owed == Owed::Best => ("card-receive-best", debt.from),
                    _ if debt.to == seat => ("card-receive-back", debt.from),
                    Owed::Best => ("card-give-best", debt.to),
                    Owed::Worst => ("card-give-worst", debt.to),
                    Owed::Any | Owed::Dealt => ("card-give-any", debt.to),
                };
                say!(words, id, count = debt.count, title = title(other))
            };
            let mut duties: Vec<_> =
                debts.iter().filter(|debt| [debt.from, debt.to].contains(&seat)).map(duty).collect();
            if duties.is_empty() {
                duties.push(say!(words, "card-no-exchange"));
            }
            if debts.iter().any(|debt| debt.from == seat && debt.owed == Owed::Dealt) {
                duties.push(say!(words, "card-not-received"));
            }
            if rules.downfall && rules.role(seat.index(), players) == Role::President {
                duties.push(say!(words, "card-downfall"));
            }
            duties.extend(opener.map(|opener| match opener == seat {
                true => say!(words, "card-you-lead"),
                false => say!(words, "card-other-leads", title = title(opener)),
            }));
            let earned =
                say!(words, "card-earned", place = seat.index() + 1, points = rules.points(seat.index(), players));
            RoleCard { role: rules.role(seat.index(), players), title: title(seat), earned, duties }
        };
        order.iter().map(card).collect()
    }
}
