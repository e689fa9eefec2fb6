//! From a question to its verdict; what would change that verdict; which rules a record was played by.
//! Nothing here makes words.

mod answer;
mod infer;
mod judgement;
mod question;
mod settle;
mod wider;

pub(crate) use answer::{Answer, Proviso};
pub(crate) use infer::{Inference, MOST_CHANGES};
pub(crate) use judgement::Judgement;
pub(crate) use question::{Doubt, DoubtKind, QuestionError, Wording};
pub(crate) use settle::Dispute;
pub(crate) use wider::Wider;
