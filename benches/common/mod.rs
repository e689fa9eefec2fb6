//! Timing whole processes, as a user would meet them.

use std::{
    error::Error,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use wait4::Wait4;

/// Any failure ends a benchmark.
pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The release binary, with its arguments.
pub fn president(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_president"));
    command.args(["--lang", "en"]).args(arguments);
    command
}

/// What it takes to run a process.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// From start to exit.
    pub wall: Duration,
    /// In the program and in the kernel. Other work on the machine disturbs it less than `wall`.
    pub cpu: Duration,
    /// The most memory in use at once.
    pub peak_bytes: u64,
}

impl Cost {
    /// The median times and the highest peak of several runs, each of which must succeed.
    pub fn of(command: &mut Command, runs: usize) -> Result<Self> {
        command.stdin(Stdio::null()).stdout(Stdio::null());
        let costs = (0..runs).map(|_| Self::of_one_run(command)).collect::<Result<Vec<_>>>()?;
        let median = |time: fn(&Self) -> Duration| {
            let mut times: Vec<_> = costs.iter().map(time).collect();
            times.sort_unstable();
            times[runs / 2]
        };
        let peak_bytes = costs.iter().map(|cost| cost.peak_bytes).max().unwrap_or_default();
        Ok(Self { wall: median(|cost| cost.wall), cpu: median(|cost| cost.cpu), peak_bytes })
    }

    fn of_one_run(command: &mut Command) -> Result<Self> {
        let start = Instant::now();
        let ended = command.spawn()?.wait4()?;
        let wall = start.elapsed();
        if !ended.status.success() {
            return Err(format!("{command:?} ended with {}", ended.status).into());
        }
        Ok(Self { wall, cpu: ended.rusage.utime + ended.rusage.stime, peak_bytes: ended.rusage.maxrss })
    }

    /// How many things are done in a second of processor time.
    pub fn rate(self, things: usize) -> f64 {
        things as f64 / self.cpu.as_secs_f64()
    }
}
