use crate::clock;
use crate::output::{Outcome, Output, Status};
use star_omok::internals::search::protocol::{Engine, Reply};
use std::io::{BufRead, Read};
use std::path::Path;
use std::time::{Duration, Instant};

/// No command is nearly this long; the rest of such a line is dropped.
const MAX_LINE: u64 = 4096;

/// Managers start a program named `pbrain-…` with no arguments.
pub fn is_started_by_a_manager() -> bool {
    let arguments: Vec<_> = std::env::args_os().take(2).collect();
    let [program] = &arguments[..] else { return false };
    Path::new(program)
        .file_name()
        .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}

pub fn run(out: &mut Output) -> Outcome {
    let (mut engine, mut input) = (Engine::default(), std::io::stdin().lock());
    loop {
        let mut line = Vec::new();
        if (&mut input).take(MAX_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(Status::Done);
        }
        if !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let answer = match engine.handle(&String::from_utf8_lossy(&line)) {
            Reply::Nothing => continue,
            Reply::Exit => return Ok(Status::Done),
            Reply::Say(answer) => answer,
            Reply::Think(ms) => {
                engine.think(&mut clock::budget(Instant::now(), Duration::from_millis(ms)))
            }
        };
        out.print(&answer, format_args!("{answer}\n"))?;
        out.flush()?;
    }
}
