//! From a question to its verdict; what would change that verdict; which rules a record was played by.
//! Nothing here makes words.

mod answer;
mod infer;
mod question;

pub(crate) use answer::{Answer, Hearing};
pub(crate) use infer::{Inference, MOST_CHANGES};
pub(crate) use question::{BadQuestion, Dispute, Doubt, DoubtKind, Question, Wording};
