//! Adding the games of record files to a collection.

use super::{Collection, GameResult, HEADING, PASS, Row, StoredGame};
use crate::omok::{Color, Ending};
use crate::record::entry::Entry;
use crate::record::format::FileOptions;
use crate::record::game::{Game, judge_game};
use crate::record::index::PositionIndex;
use crate::record::messages::{COLLECTION_FULL, FILE_TOO_LARGE, GARBLED};
use crate::record::read::decode;
use crate::text::Error;
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

pub const MAX_GAMES: usize = 500_000;
pub const MAX_MOVES_IN_ALL: usize = 25_000_000;
/// Of one file, in bytes: three times RenjuNet's database.
pub const MAX_FILE: usize = 128 << 20;
/// A longer name, event, date or result is cut to so many characters.
const MAX_TEXT: usize = 100;
/// Games between two reports of progress.
const STRIDE: usize = 4096;

pub fn check_file_length(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_FILE as u64 {
        Err(FILE_TOO_LARGE.with("max", MAX_FILE >> 20).into())
    } else {
        Ok(())
    }
}

/// What happens as a file is read.
pub enum Event {
    /// The number of games that have been read, from all files.
    Progress(usize),
    /// A game, or the whole file, is left out.
    Skipped(Error),
    /// The games are added all the same.
    Warning(Error),
}

pub struct Import {
    collection: Collection,
    text_ids: HashMap<String, u32>,
    /// The games that were there before. They are not added again, so a database can be updated
    /// by opening its next edition.
    known: HashSet<u64>,
    pub added: usize,
    pub repeated: usize,
}

fn fingerprint(game: StoredGame) -> u64 {
    let mut hasher = DefaultHasher::new();
    (game.row.size, game.row.rule, game.moves, game.row.heading).hash(&mut hasher);
    hasher.finish()
}

/// What the record says, or else what the rule says of its moves.
fn result_of(spelt: &str, game: &Game) -> GameResult {
    GameResult::spelt(spelt).unwrap_or_else(|| {
        let outcome = judge_game(game, game.rule().unwrap_or_default());
        match (outcome.winner, outcome.ending) {
            (Some(Color::Black), _) => GameResult::Black,
            (Some(Color::White), _) => GameResult::White,
            (None, Ending::Unfinished) => GameResult::Unknown,
            (None, _) => GameResult::Draw,
        }
    })
}

impl Collection {
    /// Its first games, to add to: this takes back the import that came after them.
    pub fn first_games(mut self, count: usize) -> Import {
        self.rows.truncate(count);
        self.moves.truncate(self.rows.last().map_or(0, |row| row.end as usize));
        let texts = self.rows.iter().flat_map(|row| row.heading).max().map_or(0, |last| last + 1);
        self.texts.truncate(texts as usize);
        self.into()
    }
}

impl From<Collection> for Import {
    fn from(mut collection: Collection) -> Self {
        collection.index = PositionIndex::default();
        let text_ids = collection.texts.iter().cloned().zip(0..).collect();
        let known = collection.games().map(fingerprint).collect();
        Self { collection, text_ids, known, added: 0, repeated: 0 }
    }
}

impl Import {
    /// Adds each game's main line. It fails only if the collection would pass its limits.
    pub fn add_file(
        &mut self,
        bytes: Vec<u8>,
        options: &FileOptions,
        report: &mut dyn FnMut(Event),
    ) -> Result<(), Error> {
        let opened = check_file_length(bytes.len() as u64).and_then(|()| decode(&bytes, options));
        drop(bytes);
        let entries =
            opened.as_ref().map_err(Error::clone).and_then(|opened| opened.entries(options.size));
        let texts_before = self.collection.texts.len();
        for entry in entries.unwrap_or_else(|error| Box::new(std::iter::once(Err(error)))) {
            match entry.and_then(|Entry { tree, .. }| Ok((tree.main_line()?, tree))) {
                Ok((game, tree)) => {
                    let heading = tree.first_game().notes();
                    self.add(&game, HEADING.map(|name| heading.get(name).unwrap_or_default()))?;
                    let count = self.added + self.repeated;
                    if count.is_multiple_of(STRIDE) {
                        report(Event::Progress(count));
                    }
                }
                Err(error) => report(Event::Skipped(error)),
            }
        }
        let is_garbled = |text: &String| text.contains(char::REPLACEMENT_CHARACTER);
        if let Ok(opened) = opened
            && self.collection.texts[texts_before..].iter().any(is_garbled)
        {
            report(Event::Warning(GARBLED.with("encoding", opened.encoding().name()).into()));
        }
        Ok(())
    }

    fn text_id(&mut self, mut text: String) -> u32 {
        text.truncate(text.char_indices().nth(MAX_TEXT).map_or(text.len(), |(at, _)| at));
        let texts = &mut self.collection.texts;
        *self.text_ids.entry(text).or_insert_with_key(|text| {
            texts.push(text.clone());
            texts.len() as u32 - 1
        })
    }

    fn add(&mut self, game: &Game, heading: [String; HEADING.len()]) -> Result<(), Error> {
        let code =
            |point: &Option<crate::omok::Point>| point.map_or(PASS, |point| point.index() as u16);
        let moves: Vec<u16> = game.moves().iter().map(code).collect();
        let [.., result] = &heading;
        let row = Row {
            end: 0,
            setup_length: game.setup_length() as u16,
            size: game.size() as u8,
            rule: game.rule(),
            result: result_of(result, game),
            heading: heading.map(|text| self.text_id(text)),
        };
        self.push(row, &moves)
    }

    /// Adds the games of another collection, such as a saved copy of this one.
    pub fn add_collection(&mut self, other: &Collection) -> Result<(), Error> {
        other.games().try_for_each(|game| {
            let heading = game.heading().map(|text| self.text_id(text.to_owned()));
            self.push(Row { heading, ..*game.row }, game.moves)
        })
    }

    fn push(&mut self, mut row: Row, moves: &[u16]) -> Result<(), Error> {
        row.end = (self.collection.moves.len() + moves.len()) as u32;
        if self.known.contains(&fingerprint(StoredGame { row: &row, moves, texts: &[] })) {
            self.repeated += 1;
            return Ok(());
        }
        if self.collection.rows.len() == MAX_GAMES || row.end as usize > MAX_MOVES_IN_ALL {
            return Err(COLLECTION_FULL
                .with("games", MAX_GAMES)
                .with("moves", MAX_MOVES_IN_ALL)
                .into());
        }
        self.collection.rows.push(row);
        self.collection.moves.extend(moves);
        self.added += 1;
        Ok(())
    }

    pub fn finish(self) -> Collection {
        let mut collection = self.collection;
        collection.index = PositionIndex::new(collection.moves.len(), |add| {
            collection.games().zip(0..).for_each(|(game, id)| game.each_key(|key| add(key, id)));
        });
        collection
    }
}
