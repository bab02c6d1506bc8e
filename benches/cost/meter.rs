//! Readings of another process, and summaries of many.

use std::time::Duration;

use crate::harness::Process;

/// User and system time, of all its threads.
pub fn cpu(process: &Process) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", process.id())).unwrap();
    let ticks = stat
        .rsplit_once(')')
        .unwrap()
        .1
        .split_whitespace()
        .skip(11)
        .take(2)
        .map(|field| field.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}

/// Resident memory in megabytes.
pub fn memory(process: &Process) -> f64 {
    megabytes(process, "VmRSS:").unwrap()
}

pub fn peak_memory(process: &Process) -> f64 {
    peak_memory_if_running(process).unwrap()
}

pub fn peak_memory_if_running(process: &Process) -> Option<f64> {
    megabytes(process, "VmHWM:")
}

fn megabytes(process: &Process, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
    let kilobytes = status.split_once(field)?.1.split_whitespace().next().unwrap();
    Some(kilobytes.parse::<f64>().unwrap() * 1024.0 / 1e6)
}

pub fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    format!("median {:.1?}, 99% {:.1?}, slowest {:.1?} (of {})", at(50), at(99), at(100), times.len())
}
