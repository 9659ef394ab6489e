//! Edits as the page asks for them. A library's changes are stored in this form, so a kind must keep its meaning.

use crate::omok::{Color, MAX_MOVES, Move, Point, Rule, Setup, symmetry::Symmetry};
use crate::record::tree::edit;
use crate::record::tree::notes::{PLAYERS, RESULT, SignKind};
use crate::record::tree::review::Assessment;
use crate::report::omok::Stones;
use crate::text::{Error, choice::position};
use crate::wasm::prelude::*;

parameter! {
    #[serde(tag = "kind", rename_all = "kebab-case")]
    enum Edit {
        Play { moves: Vec<Move> },
        Annex { moves: Vec<Move> },
        Promote,
        Delete,
        Comment { text: String },
        Black { text: String },
        White { text: String },
        Result { text: String },
        Mark { point: Point, mark: Option<SignKind>, text: String },
        Rule { rule: Rule },
        SetUp { board: Stones, turn: Color },
        Turn { symmetry: Symmetry },
        Review { rule: Rule, assessments: Vec<Assessment> },
    } => edit::Edit = read
}

fn read(given: &Argument) -> Result<edit::Edit, Error> {
    use edit::Edit::*;
    let text = || given.field("text").text();
    Ok(match given.field("kind").text()?.as_str() {
        "play" => Play(given.field("moves").moves()?),
        "annex" => Annex(given.field("moves").moves()?),
        "promote" => Promote,
        "delete" => Delete,
        "comment" => Comment(text()?),
        "result" => Heading(RESULT, text()?),
        "mark" => {
            let mark = given.field("mark").optional(Argument::parsed)?;
            Mark(given.field("point").parsed()?, mark, text()?)
        }
        "rule" => Rule(given.field("rule").parsed()?),
        "set-up" => SetUp(Setup {
            board: given.field("board").board()?,
            turn: given.field("turn").color()?,
        }),
        "turn" => Turn(given.field("symmetry").parsed()?),
        "review" => Review(
            given.field("rule").parsed()?,
            given.field("assessments").list(MAX_MOVES, assessment)?,
        ),
        side => Heading(PLAYERS[position("kind", &["black", "white"], side)?], text()?),
    })
}

fn assessment(given: &Argument) -> Result<Assessment, Error> {
    let percent = |name| given.field(name).index(0..=100);
    let points = |name| given.field(name).list(MAX_MOVES, Argument::parsed);
    Ok(Assessment {
        before: percent("before")?,
        after: percent("after")?,
        cost: percent("cost")?,
        marks: given.field("marks").list(2, Argument::parsed)?,
        better: given.field("better").optional(Argument::parsed)?,
        is_unsettled: given.field("isUnsettled").flag()?,
        missed_win: points("missedWin")?,
        allowed_win: points("allowedWin")?,
    })
}
