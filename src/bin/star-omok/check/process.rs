//! One run of a program on one input, with everything that it started stopped afterwards.

use super::invocation::Invocation;
use super::monitor::{Monitor, Usage};
use process_wrap::std::{ChildWrapper, CommandWrap};
use star_omok::internals::check::{Execution, Fault, Job, Limits, Profile};
use std::io::{self, Read, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

/// Drains a pipe on a thread of its own, so that the program never blocks on it. Of a flood it
/// keeps the start and the end.
struct PipeReader {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
    /// More bytes than this are a flood.
    limit: usize,
}

impl PipeReader {
    fn new(pipe: Option<impl Read + Send + 'static>, limit: usize) -> Self {
        let (closing, closed) = mpsc::channel();
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        std::thread::spawn(move || -> Option<()> {
            let (_closing, mut pipe, mut chunk) = (closing, pipe?, [0; 8192]);
            loop {
                let length = pipe.read(&mut chunk).ok().filter(|&length| length > 0)?;
                let mut bytes = shared.lock().ok()?;
                bytes.extend_from_slice(&chunk[..length]);
                if bytes.len() > 4 * limit {
                    bytes.drain(limit / 2..2 * limit);
                }
            }
        });
        Self { bytes, closed, limit }
    }

    fn is_flooded(&self) -> bool {
        self.bytes.lock().is_ok_and(|bytes| bytes.len() > self.limit)
    }

    fn text(&self) -> String {
        // A child that left the process group may hold the pipe open for ever.
        let _ = self.closed.recv_timeout(Duration::from_millis(250));
        String::from_utf8_lossy(&self.bytes.lock().unwrap_or_else(PoisonError::into_inner))
            .into_owned()
    }
}

fn spawn(invocation: &Invocation, input: &str) -> io::Result<Box<dyn ChildWrapper>> {
    // A file, as on a judge: some programs open /dev/stdin or ask for its size.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let mut command = invocation.command();
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

const READING_EVERY: Duration = Duration::from_millis(25);
/// A program that gets no CPU time at all for this long, and for its whole limit, is waiting for
/// something that will not come. However busy the machine, one that could run would have run.
const LEAST_IDLE: Duration = Duration::from_secs(3);
/// What a runtime holds beside the program's own data, and a sanitizer beside that.
const SPARE_MEGABYTES: [u64; 2] = [96, 1024];

/// Waits for the program to end, or to pass a limit. Time is CPU time, so a busy machine fails nobody.
fn watch(
    child: &mut dyn ChildWrapper,
    limits: Limits,
    job: &Job,
    is_over: &dyn Fn() -> bool,
) -> io::Result<(Result<ExitStatus, Fault>, u64)> {
    let time = Duration::from_millis(limits.millis.into()).mul_f64(job.time_factor);
    let megabytes = u64::from(limits.megabytes)
        + SPARE_MEGABYTES[usize::from(job.build.profile == Profile::Sanitized)];
    let (mut monitor, mut usage) = (Monitor::new(child.id()), Usage::default());
    let start = Instant::now();
    let (mut last_read, mut last_busy) = (start, start);
    loop {
        if let Some(status) = child.inner_mut().try_wait()? {
            return Ok((Ok(status), usage.millis));
        }
        if last_read.elapsed() >= READING_EVERY {
            let before = std::mem::replace(&mut usage, monitor.read());
            // After Ctrl+Z or a laptop's sleep, the clock has run on without any of us.
            let was_suspended = last_read.elapsed() > LEAST_IDLE / 2;
            last_read = Instant::now();
            if usage.millis > before.millis || was_suspended {
                last_busy = last_read;
            }
        }
        if usage.megabytes > megabytes {
            return Ok((Err(Fault::MemoryLimit), usage.millis));
        }
        let is_stuck = last_busy.elapsed() > time.max(LEAST_IDLE.mul_f64(job.time_factor));
        if Duration::from_millis(usage.millis) > time || is_stuck || is_over() {
            return Ok((Err(Fault::TimeLimit), usage.millis));
        }
        std::thread::sleep(
            (start.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(2)),
        );
    }
}

pub fn run(
    invocation: &Invocation,
    job: &Job,
    input: &str,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<Execution> {
    let mut child = spawn(invocation, input)?;
    let (output, errors) = (
        PipeReader::new(child.stdout().take(), job.max_output),
        PipeReader::new(child.stderr().take(), job.max_output),
    );
    let watched = watch(&mut *child, limits, job, &|| output.is_flooded() || cancelled());
    // This fails if nothing is left to stop.
    let _ = child.start_kill();
    let _ = child.wait();
    let (ending, millis) = watched?;
    let mut run = Execution {
        output: output.text(),
        errors: errors.text(),
        stopped: None,
        millis: millis as u32,
        compiler_output: String::new(),
    };
    run.stopped = match ending {
        _ if output.is_flooded() => Some(Fault::OutputLimit),
        Err(fault) => Some(fault),
        Ok(status) if status.success() => None,
        Ok(status) => {
            run.errors += &format!("({status})\n");
            Some(Fault::Crash)
        }
    };
    Ok(run)
}
