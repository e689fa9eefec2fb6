//! From a question to its verdict; what would change that verdict; which rules a record was played by.
//! Nothing here makes words.

mod answer;
mod infer;
mod question;

pub(crate) use answer::{Answer, Judgement};
pub(crate) use infer::{Inference, MOST_CHANGES};
pub(crate) use question::{Dispute, Doubt, DoubtKind, Question, QuestionError, Wording};
