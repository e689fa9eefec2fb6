use super::{Scene, written};
use crate::{
    bots::{Bot, Choice, Evaluation, belief::Belief, evaluate, sensible_gifts, sensible_moves},
    cards::{Hand, Rank},
    game::{Play, Rng, Round, Seat, Standing},
};

/// One rival's hand in many of the deals that the first seat samples.
fn sampled(scene: &Scene, rival: usize) -> Vec<Hand> {
    let (view, mut rng) = (scene.view(), Rng::new(3));
    let mut belief = Belief::new(&view, &mut rng);
    let mut next = || {
        let open = belief.next(&mut rng).open;
        assert!(view.round.seats().all(|seat| view.round.left(seat).is_none_or(|left| left == open.hand(seat).len())));
        let hidden = (view.round.holding - view.seat).fold(Hand::EMPTY, |all, seat| all + open.hand(seat));
        assert!(view.unseen().contains(hidden));
        open.hands[rival].hand
    };
    (0..600).map(|_| next()).collect()
}

fn evaluated(scene: &Scene, playouts: usize) -> Vec<Evaluation> {
    evaluate(&scene.view(), &sensible_moves(&scene.view()), playouts, &mut Rng::new(1))
}

fn share_with(hands: &[Hand], rank: Rank) -> f64 {
    hands.iter().filter(|hand| hand.count(rank) > 0).count() as f64 / hands.len() as f64
}

#[test]
fn the_loser_holds_the_gift_back_and_nothing_else_above_their_own_gift() {
    let mut scene = Scene::new("president", "5 6 6 7 8 9 9 10 J Q K K A", &[13, 13, 13], "");
    scene.standing = Standing::ranked((0..4).map(Seat::new).collect());
    (scene.given, scene.received) = (scene.cards("3 4"), scene.cards("Q K"));
    let hands = sampled(&scene, 3);
    assert!(
        hands
            .iter()
            .all(|hand| hand.contains(scene.given) && hand.among(scene.rules.ladder.above(Rank::Queen)).is_empty())
    );
    assert!(share_with(&hands, Rank::Queen) > 0.3);
}

#[test]
fn the_opener_holds_the_opening_card() {
    let mut scene = Scene::new("culo", "4 5 5 6 7 J Q K 3 A", &[10, 10, 10], "4");
    assert!(share_with(&sampled(&scene, 3), Rank::Two) < 0.95);
    scene.standing = Standing::FirstRound { youngest: None };
    assert_eq!(share_with(&sampled(&scene, 3), Rank::Two), 1.0);
}

#[test]
fn a_pass_makes_a_fitting_card_less_likely_but_not_impossible() {
    let share = |moves| share_with(&sampled(&Scene::new("president", "3 4 5 6", &[4, 4, 4], moves), 3), Rank::Ace);
    let (before, after) = (share(""), share("Q / pass"));
    assert!(0.02 < after && after < before * 0.75, "{before} then {after}");
}

#[test]
fn the_expert_finds_a_sure_win() {
    // Only the 2 first, then the aces, keeps the lead from rivals who have one card each.
    let scene = Scene::new("president", "4 A A 2", &[1, 1, 2], "5");
    let evaluations = evaluated(&scene, 800);
    assert_eq!(
        (written(evaluations[0].choice.play()), evaluations[0].first, evaluations[0].place),
        ("2".to_owned(), 1.0, 1.0)
    );
    assert!(evaluations[1..].iter().all(|other| other.gap > 2.0 * other.error && other.error > 0.0), "{evaluations:?}");
    assert!(evaluations.iter().enumerate().all(|(rank, one)| one.is_sure == Some(rank == 0)), "{evaluations:?}");
    assert_eq!(written(Bot::Expert.choose(&scene.view(), &mut Rng::new(1))), "2");
}

#[test]
fn a_wild_in_place_of_a_card_in_hand_is_not_worth_comparing() {
    let scene = Scene::new("culo", "6 6 K 2", &[4, 4], "5 5");
    let moves = sensible_moves(&scene.view());
    assert!(moves.contains(&Choice::Play(scene.play("6 6"))) && !moves.contains(&Choice::Play(scene.play("6 2"))));
}

#[test]
fn giving_back_the_best_cards_does_far_worse_than_any_sensible_gift() {
    let mut scene = Scene::new("president", "5 6 6 7 8 9 9 10 J Q K A 2", &[13, 13, 13], "");
    scene.standing = Standing::ranked((0..4).map(Seat::new).collect());
    (scene.given, scene.received) = (scene.cards("3 4"), scene.cards("K A"));
    let (mut gifts, lavish) =
        (sensible_gifts(&scene.rules, scene.hand + scene.given, 2), Choice::Gift(scene.cards("A 2")));
    assert_eq!(gifts[0], Choice::Gift(scene.given));
    gifts.splice(1.., [lavish]);
    let evaluations = evaluate(&scene.view(), &gifts, 800, &mut Rng::new(1));
    assert!(evaluations[1].choice == lavish && evaluations[1].gap > 0.3, "{evaluations:?}");
}

#[test]
fn unknown_counts_moves_that_stood_and_impossible_records_are_still_evaluated() {
    let mut unknown = Scene::new("culo", "5 K", &[9, 9], "");
    unknown.round = Round::new([Some(2), None, None], Some(Seat::new(0)));
    unknown.round.gap = true;
    let mut stood = Scene::new("president", "5 K", &[9, 9], "");
    stood.make(Seat::new(1), Some(Play::natural(Rank::Nine, 2)));
    stood.make(Seat::new(2), Some(Play::natural(Rank::Four, 1)));
    let crowded = Scene::new("culo", "5 K", &[30, 30], "");
    for scene in [unknown, stood, crowded] {
        let evaluations = evaluated(&scene, 30);
        assert_eq!(evaluations.len(), scene.view().choices().len() as usize);
        assert!(evaluations.iter().all(|one| (1.0..=3.0).contains(&one.place) && one.error.is_finite()));
    }
}
