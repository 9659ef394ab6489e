//! RenjuNet's `.rif`: XML with tables of rules, players and tournaments, and then the games, which
//! name them by id. A piece that was copied out of one reads too.

use super::entry::{Entries, Entry, Request};
use super::heading::{USUAL_SIZE, rule_in};
use super::messages::DAMAGED_XML;
use super::tree::{Tree, notes, notes::Notes};
use crate::omok::{Rule, Variation};
use crate::text::{Error, clean::Locator, joined};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use std::collections::HashMap;

pub fn opening(text: &str) -> Option<usize> {
    text.find("<move>")
}

pub fn read(text: &str, _: Request) -> Entries<'_> {
    // The parser would skip a byte-order mark without counting it.
    let text = text.trim_start_matches('\u{feff}');
    let mut xml = quick_xml::Reader::from_str(text);
    let config = xml.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
        (false, true, true);
    let (names, heading) = Default::default();
    Box::new(Games { text, xml, locator: Locator::new(text), names, heading, is_done: false })
}

struct Games<'a> {
    text: &'a str,
    xml: quick_xml::Reader<&'a [u8]>,
    locator: Locator<'a>,
    /// By the table and the id.
    names: HashMap<(&'static str, String), String>,
    /// Of the game that is being read.
    heading: Notes,
    is_done: bool,
}

fn attribute(element: &BytesStart, name: &str) -> String {
    let Ok(Some(found)) = element.try_get_attribute(name) else { return String::new() };
    unescape(&found.value).unwrap_or_else(|_| found.value.clone()).trim().to_owned()
}

/// The rules of category 1 are renju's, and RenjuNet's gomoku is to exactly five.
fn rule_of(element: &BytesStart) -> String {
    let name = attribute(element, "name");
    let rule = (attribute(element, "category") == "1").then_some(Rule::Renju);
    let gomoku = name.to_lowercase().contains("gomoku").then_some(Rule::Standard);
    rule.or(rule_in(&name)).or(gomoku).map_or(name, |rule| rule.to_string())
}

impl Games<'_> {
    fn note(&mut self, element: &BytesStart) {
        let (table, name) = match element.name().as_ref() {
            "rule" => ("rule", rule_of(element)),
            "tournament" => ("tournament", attribute(element, "name")),
            "player" => {
                ("player", joined(["name", "surname"].map(|part| attribute(element, part)), " "))
            }
            "game" => return self.heading = self.heading_of(element),
            _ => return,
        };
        self.names.insert((table, attribute(element, "id")), name.trim().to_owned());
    }

    fn heading_of(&self, game: &BytesStart) -> Notes {
        let mut heading = Notes::default();
        let fields = [
            (notes::RULE, "rule", "rule"),
            (notes::PLAYERS[0], "player", "black"),
            (notes::PLAYERS[1], "player", "white"),
            (notes::EVENT, "tournament", "tournament"),
        ];
        for (property, table, field) in fields {
            heading.set(
                property,
                self.names.get(&(table, attribute(game, field))).map_or("", |name| name),
            );
        }
        let result = match attribute(game, "bresult").as_str() {
            "1" => "B+",
            "0" => "W+",
            "0.5" => "0",
            _ => "",
        };
        heading.set(notes::RESULT, result);
        heading
    }

    /// The moves that begin at an offset, up to the next tag.
    fn game_at(&mut self, start: usize) -> Result<Entry, Error> {
        let heading = std::mem::take(&mut self.heading);
        let Some((moves, _)) = self.text[start..].split_once('<') else {
            return Err(DAMAGED_XML.message().at(self.locator.place(start)));
        };
        let (mut line, mut at) = (Variation::new(USUAL_SIZE)?, start);
        for word in moves.split_inclusive(char::is_whitespace) {
            if !word.trim().is_empty() {
                let played = line.move_named(word.trim()).and_then(|chosen| line.play(chosen));
                played.map_err(|error| error.at(self.locator.place(at)))?;
            }
            at += word.len();
        }
        Ok(Tree::of_variation(&line, heading).into())
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.is_done {
            match self.xml.read_event() {
                Ok(Event::Start(element)) if element.name().as_ref() == "move" => {
                    return Some(self.game_at(self.xml.buffer_position() as usize));
                }
                Ok(Event::Start(element) | Event::Empty(element)) => self.note(&element),
                Ok(Event::Eof) => self.is_done = true,
                Ok(_) => {}
                Err(_) => {
                    self.is_done = true;
                    let place = self.locator.place(self.xml.error_position() as usize);
                    return Some(Err(DAMAGED_XML.message().at(place)));
                }
            }
        }
        None
    }
}
