use crate::output::{Failure, Outcome, Output, Status, moves, printable};
use crate::{input, position, records, unzip};
use encoding_rs::Encoding;
use serde::Serialize;
use star_omok::internals::record::collection::explore::Filter;
use star_omok::internals::record::collection::import::{
    Event, Import, MAX_FILE, check_file_length,
};
use star_omok::internals::record::collection::{Collection, GameResult};
use star_omok::internals::record::{encoding, format::is_record_name};
use star_omok::internals::report::collection::{Continuation, Explored, ListedGame};
use star_omok::internals::text::joined;
use star_omok::{Board, Color, FileOptions, Setup, read_game};
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use zip::ZipArchive;

#[derive(clap::Args)]
pub struct Arguments {
    /// Records, or folders and zips of them; - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The position, as moves or any other record's text [default: the empty board]
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// Only games of a player whose name holds this text
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only games in which that player has this colour
    #[arg(long, requires = "player", value_parser = position::color)]
    color: Option<Color>,
    /// How many of the games to list
    #[arg(long, default_value_t = 10, value_name = "COUNT")]
    list: usize,
    /// The board's size for the moves, and for records that name none [default: 15]
    #[arg(long)]
    size: Option<usize>,
    /// The encoding of the files and of the names in a zip, such as EUC-KR or GBK [default: the one that each names, else UTF-8]
    #[arg(long)]
    encoding: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    #[serde(flatten)]
    explored: &'a Explored,
    /// For each game of `list`.
    files: Vec<&'a str>,
    games_read: usize,
    /// Games and files that could not be read.
    skipped: usize,
}

/// Reads files into a collection. One that is damaged is named, and does not stop the others.
struct Importer<'a> {
    import: Import,
    options: FileOptions,
    /// Of the names in a zip.
    encoding: &'static Encoding,
    /// Each file, and the id of its first game.
    sources: Vec<(usize, String)>,
    skipped: usize,
    out: &'a mut Output,
}

/// As far as is needed to know that it is too large.
fn bytes_of(source: impl Read, length: u64) -> Result<Vec<u8>, Failure> {
    check_file_length(length)?;
    let mut bytes = Vec::with_capacity(length as usize);
    source.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Importer<'_> {
    fn skip(&mut self, name: &str, failure: &Failure) {
        self.skipped += 1;
        self.out.warn(name, failure);
    }

    fn add(&mut self, name: String, bytes: Result<Vec<u8>, Failure>) -> Result<(), Failure> {
        let Ok(bytes) = bytes.inspect_err(|failure| self.skip(&name, failure)) else {
            return Ok(());
        };
        let first = self.import.added;
        self.import.add_file(bytes, &self.options, &mut |event| {
            self.skipped += usize::from(matches!(event, Event::Skipped(_)));
            if let Event::Skipped(error) | Event::Warning(error) = event {
                self.out.warn(&name, &error.into());
            }
        })?;
        self.sources.push((first, name));
        Ok(())
    }

    fn add_file(&mut self, path: &Path) -> Result<(), Failure> {
        let name = path.display().to_string();
        if !unzip::is_zip(path) {
            let length = path.metadata().map_or(0, |about| about.len());
            return self.add(name, input::open(Some(path)).and_then(|file| bytes_of(file, length)));
        }
        let unreadable = |error| Failure::Other(format!("this zip cannot be read: {error}"));
        let file = File::open(path).map_err(Failure::from);
        let archive =
            file.and_then(|file| ZipArchive::new(BufReader::new(file)).map_err(unreadable));
        let Ok(mut archive) = archive.inspect_err(|failure| self.skip(&name, failure)) else {
            return Ok(());
        };
        let mut records = Vec::new();
        for index in 0..archive.len() {
            match archive.by_index_raw(index).map(|entry| unzip::name_of(&entry, self.encoding)) {
                Ok(inner) => records.extend(is_record_name(&inner).then_some((index, inner))),
                Err(error) => self.skip(&name, &unreadable(error)),
            }
        }
        if records.is_empty() {
            self.out.warn(&name, &Failure::Other(records::NONE_FOUND.to_owned()));
        }
        for (index, inner) in records {
            let entry = archive.by_index(index).map_err(unreadable);
            let bytes = entry.and_then(|entry| {
                let length = entry.size();
                bytes_of(entry, length)
            });
            self.add(format!("{name}/{inner}"), bytes)?;
        }
        Ok(())
    }
}

fn position(Arguments { moves, size, .. }: &Arguments) -> Result<Setup, Failure> {
    if moves.trim().is_empty() {
        return Ok(Board::new(size.unwrap_or(15))?.into());
    }
    let game = read_game(moves, *size)?;
    Ok(Setup { board: game.board(), turn: Color::ALL[game.moves().len() % 2] })
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let position = position(arguments)?;
    let mut options = FileOptions::default();
    (options.size, options.encoding) = (arguments.size, arguments.encoding.clone());
    let import = Collection::default().into();
    let encoding = encoding::by_name(arguments.encoding.as_deref().unwrap_or("UTF-8"))?;
    let mut importer = Importer { import, options, encoding, sources: Vec::new(), skipped: 0, out };
    for path in &arguments.files {
        let (files, listing) = records::files_at(path, importer.out);
        importer.skipped += usize::from(listing != Status::Done);
        files.iter().try_for_each(|file| importer.add_file(file))?;
    }
    let Importer { import, sources, skipped, .. } = importer;
    let collection = import.finish();
    let filter =
        Filter { player: arguments.player.clone().unwrap_or_default(), color: arguments.color };
    let explored =
        &Explored::new(&collection, collection.explore(&position, &filter, arguments.list));
    let file_of = |game: &ListedGame| {
        &*sources[sources.partition_point(|(first, _)| *first <= game.id) - 1].1
    };
    let files = explored.list.iter().map(file_of).collect();
    let report = Report { explored, files, games_read: collection.game_count(), skipped };
    out.print(&report, text(&report))?;
    Ok(if skipped > 0 { Status::BadInput } else { Status::Done })
}

fn text(Report { explored, files, games_read, .. }: &Report) -> String {
    let Explored { games, black_wins, white_wins, draws, next, list } = explored;
    let mut text = format!("Games with this position: {games} of {games_read}");
    if *games > 0 {
        text += &format!(" (black won {black_wins}, white won {white_wins}, drawn {draws})");
    }
    text += if next.is_empty() { "\n" } else { "\n\nnext   games   black   white   draws\n" };
    for Continuation { point, games, black_wins, white_wins, draws } in next {
        text += &format!(
            "{:<4}{games:>8}{black_wins:>8}{white_wins:>8}{draws:>8}\n",
            point.to_string()
        );
    }
    text += if list.is_empty() { "" } else { "\n" };
    for (game, file) in list.iter().zip(files) {
        let result = match game.result {
            GameResult::Black => "black won",
            GameResult::White => "white won",
            GameResult::Draw => "drawn",
            GameResult::Unknown => "no result",
        };
        let players = joined(
            [&game.black, &game.white].map(|name| if name.is_empty() { "?" } else { name }),
            " - ",
        );
        let parts = [&players, result, &moves(game.moves), &game.event, &game.date];
        let about = joined(parts.into_iter().filter(|part| !part.is_empty()), ", ");
        text += &(printable(&format!("{file}: {about}")) + "\n");
    }
    text
}
