//! One run of a program on one input, with everything that it started stopped afterwards.

use super::program::Program;
use crate::output::Failure;
use process_wrap::std::{ChildWrapper, CommandWrap};
use star_omok::internals::check::{Fault, MAX_OUTPUT, Run};
use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

/// Drains a pipe on a thread of its own, so that the program never blocks on it. Of a flood it
/// keeps the start and the end.
struct Tap {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Tap {
    fn new(pipe: Option<impl Read + Send + 'static>) -> Self {
        let (closing, closed) = mpsc::channel();
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        std::thread::spawn(move || -> Option<()> {
            let (_closing, mut pipe, mut chunk) = (closing, pipe?, [0; 8192]);
            loop {
                let length = pipe.read(&mut chunk).ok().filter(|&length| length > 0)?;
                let mut bytes = shared.lock().ok()?;
                bytes.extend_from_slice(&chunk[..length]);
                if bytes.len() > 4 * MAX_OUTPUT {
                    bytes.drain(MAX_OUTPUT / 2..2 * MAX_OUTPUT);
                }
            }
        });
        Self { bytes, closed }
    }

    fn is_flooded(&self) -> bool {
        self.bytes.lock().is_ok_and(|bytes| bytes.len() > MAX_OUTPUT)
    }

    fn text(&self) -> String {
        // A child that left the process group may hold the pipe open for ever.
        let _ = self.closed.recv_timeout(Duration::from_millis(250));
        String::from_utf8_lossy(&self.bytes.lock().unwrap_or_else(PoisonError::into_inner))
            .into_owned()
    }
}

fn spawn(program: &Program, input: &str) -> io::Result<Box<dyn ChildWrapper>> {
    // A file, as on a judge: some programs open /dev/stdin or ask for its size.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let mut command = Command::new(&program.command[0]);
    command.args(&program.command[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

pub fn run(
    program: &Program,
    input: &str,
    limit: Duration,
    cancelled: &dyn Fn() -> bool,
) -> Result<Run, Failure> {
    let spawned = spawn(program, input);
    let mut child = spawned.map_err(|error| {
        Failure::Other(format!("cannot start {}: {error}", program.command[0].display()))
    })?;
    let start = Instant::now();
    let (output, errors) = (Tap::new(child.stdout().take()), Tap::new(child.stderr().take()));
    let status = loop {
        let status = child.inner_mut().try_wait()?;
        if status.is_some() || start.elapsed() > limit || output.is_flooded() || cancelled() {
            break status;
        }
        std::thread::sleep(
            (start.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(5)),
        );
    };
    // This fails if nothing is left to stop.
    let _ = child.start_kill();
    let _ = child.wait();
    let mut run = Run { output: output.text(), errors: errors.text(), stopped: None };
    run.stopped = match status {
        _ if output.is_flooded() => Some(Fault::OutputLimit),
        None => Some(Fault::TimeLimit),
        Some(status) if status.success() => None,
        Some(status) => {
            run.errors += &format!("({status})\n");
            Some(Fault::Crash)
        }
    };
    Ok(run)
}
