use crate::output::{Outcome, Output, Status};
use crate::{book, names::one_of};
use star_omok::internals::search::book::Book;
use star_omok::internals::search::protocol::{Brain, Reply, interrupts};
use star_omok::{Budget, Rule};
use std::io::{BufRead, Read};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Instant;

/// No command is nearly this long; the rest of such a line is dropped.
const MAX_LINE: u64 = 4096;
/// Lines that may wait while the engine thinks.
const MAX_WAITING: usize = 4096;

/// Lines that have been read but not yet handled, and that end a search.
static INTERRUPTIONS: AtomicUsize = AtomicUsize::new(0);

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// A proof or a library of wins to play from, in games of its rule and size
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// The rule of a library [default: its own, else standard]
    #[arg(long, requires = "book", value_parser = one_of(Rule::ALL, Rule::name))]
    book_rule: Option<Rule>,
}

/// Gomocup's managers start a program named `pbrain-…`, and Yixin-Board one named `engine`.
pub fn is_started_by_a_manager() -> bool {
    let mut arguments = std::env::args_os();
    let name = arguments.next().map(PathBuf::from).unwrap_or_default();
    let name = name.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    (name.starts_with("pbrain-") || name == "engine")
        && arguments.all(|argument| argument == "--force-utf8")
}

/// Reads on a thread of its own, so that `END` is heard in mid-search.
fn listen() -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(MAX_WAITING);
    std::thread::spawn(move || -> Option<()> {
        let mut input = std::io::stdin().lock();
        loop {
            let mut line = Vec::new();
            (&mut input)
                .take(MAX_LINE)
                .read_until(b'\n', &mut line)
                .ok()
                .filter(|&read| read > 0)?;
            if !line.ends_with(b"\n") {
                input.skip_until(b'\n').ok()?;
            }
            let line = String::from_utf8_lossy(&line).into_owned();
            INTERRUPTIONS.fetch_add(interrupts(&line).into(), Relaxed);
            sender.send(line).ok()?;
        }
    });
    receiver
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let choices = book::Choices { rule: arguments.book_rule, ..Default::default() };
    let mut brain =
        match arguments.book.as_deref().map(|path| book::read(path, &choices)).transpose()? {
            Some((goal, claims)) => Brain::with_book(Book::new(goal, &claims)),
            None => Brain::default(),
        };
    let mut say =
        |line: String| out.print(&line, format_args!("{line}\n")).and_then(|()| out.flush());
    for line in listen() {
        INTERRUPTIONS.fetch_sub(interrupts(&line).into(), Relaxed);
        let answer = match brain.handle(&line) {
            Reply::Nothing => continue,
            Reply::Exit => break,
            Reply::Say(answer) => answer,
            Reply::Think(ms) => {
                let start = Instant::now();
                let budget = &mut Budget::new(|| match INTERRUPTIONS.load(Relaxed) {
                    0 if ms > 0 => start.elapsed().as_secs_f64() * 1000.0 / ms as f64,
                    _ => 1.0,
                });
                // If the manager has gone, the move itself will fail too.
                brain.think(budget, &mut |remark| drop(say(remark)))
            }
        };
        say(answer)?;
    }
    Ok(Status::Done)
}
