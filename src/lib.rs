//! A referee and scorekeeper for the card games Président (Trouduc), Culo and their family.
//!
//! This is the engine of the `president` command. It reads [`cards`] as people type them, holds the [`rules`] of
//! each game with their house rules, referees a [`game`] move by move, and replays the [`record`] of a whole night.
//! Its verdicts are data, each with a stable [rule id](rules::RuleId). The explanations, lessons and bots belong to
//! the command.
//!
//! # Reading cards
//!
//! A [deck](cards::Deck) reads cards in English, French or Spanish, with or without suits.
//!
//! ```
//! use president::cards::{Deck, Rank};
//!
//! assert_eq!(Deck::French52.read_cards("2 rois")?.to_string(), "K K");
//! assert_eq!(Deck::Spanish40.read_cards("as de oros")?[0].rank(), Rank::GoldenAce);
//! assert!(Deck::French52.read_cards("joker").is_err());
//! # Ok::<(), president::cards::NotationError>(())
//! ```
//!
//! # Changing a rule
//!
//! A [rule set](rules::RuleSet) is a game and its options, named as they are in a record.
//!
//! ```
//! use president::rules::{Game, RuleSet};
//!
//! let culo = RuleSet::new(Game::Culo);
//! assert_eq!(culo.option("equal").as_deref(), Some("skips"));
//!
//! let ours = culo.with("equal", "forbidden")?.with("deck", "48")?;
//! assert_eq!(ours.deck().size(), 48);
//! assert!(ours.with("revolution", "true").is_err());
//! # Ok::<(), president::rules::RulesError>(())
//! ```
//!
//! A deck is one pack with no jokers. The rule set knows the rest, and reads moves too.
//!
//! ```
//! use president::{cards::Rank, rules::{Game, RuleSet}};
//!
//! let daifugo = RuleSet::new(Game::Daifugo);
//! assert_eq!(daifugo.option("jokers").as_deref(), Some("2"));
//! assert_eq!(daifugo.read_move("5♥ 6♥ joker")?.cards()[2].rank(), Rank::Joker);
//! # Ok::<(), president::cards::NotationError>(())
//! ```
//!
//! # Refereeing moves
//!
//! A [referee](game::Referee) follows one round without seeing the hands. An illegal move changes nothing.
//!
//! ```
//! use president::{game::Referee, rules::{RuleId, RuleSet}};
//!
//! let rules = RuleSet::default();
//! let (seven, nine) = (rules.deck().read_move("7")?, rules.deck().read_move("9")?);
//! let mut referee = Referee::new(rules, 4)?;
//!
//! assert_eq!(referee.play(0, &seven)?.rule(), RuleId::Lead);
//! assert_eq!(referee.play(1, &seven)?.rule(), RuleId::Equal);
//!
//! let verdict = referee.play(2, &nine)?;
//! assert!(!verdict.is_legal());
//! assert_eq!(verdict.rule().to_string(), "or-nothing");
//! assert_eq!(referee.turn(), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Replaying a record
//!
//! A [record](record::Record) is a night in YAML. Replaying it gives a [report](record::RoundReport) on each round.
//!
//! ```
//! use president::{record::Record, rules::{Role, RuleId}};
//!
//! let record = Record::parse(
//!     "players: [Ana, Bea, Carl]
//! rounds:
//!   - order: [Bea, Ana, Carl]
//!   - moves:
//!       - Carl: 9
//!       - Ana: 5",
//! )?;
//! let mut replay = record.replay();
//! let rounds: Vec<_> = replay.by_ref().collect();
//!
//! let winner = rounds[0].results(&record)[0];
//! assert_eq!((winner.name(), winner.role(), winner.points()), ("Bea", Role::President, 2));
//!
//! let problems: Vec<_> = rounds[1].problems().map(|problem| (problem.rule(), problem.line())).collect();
//! assert_eq!(problems, [(Some(RuleId::TooLow), 6)]);
//! assert_eq!(replay.totals(), [("Ana", 1), ("Bea", 2), ("Carl", 0)]);
//! # Ok::<(), president::record::ReadError>(())
//! ```
//!
//! # Serde
//!
//! Cards, ids, rule sets and problems are `Serialize` and `Deserialize`, spelt as in a record. Verdicts, reports and
//! finishes are `Serialize`. `A♥` means one card or another by the deck, so it is refused: the ace of hearts is `Ah`,
//! and the golden ace `Ao`.
//!
//! ```
//! use president::{cards::Move, rules::RuleSet};
//!
//! let rules: RuleSet = serde_yaml::from_str("{base: culo, deck: 48}")?;
//! assert_eq!(serde_json::to_string(&rules)?, r#"{"base":"culo","deck":48}"#);
//! assert_eq!(serde_json::from_str::<Move>(r#""K♥ K♠""#)?.cards().len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
pub mod cards;
#[doc(hidden)]
pub mod cli;
mod dispute;
mod explain;
pub mod game;
mod prompt;
pub mod record;
mod render;
pub mod rules;
mod season;
mod teach;
mod text;
