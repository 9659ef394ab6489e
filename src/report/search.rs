use super::{Note, plain};
use crate::omok::Point;
use crate::search::prove::{Proof, WinQuery, WinReport, defence::Defences};

crate::text::named! {
    WinStatus "status" {
        Win "win"
        None "none"
        Unknown "unknown"
    }
}

plain! {
    WinSearch {
        status: WinStatus,
        /// The attacker first, colours alternating, to the end of the game.
        line: Vec<Point>,
        /// No defence makes the win take more of the attacker's moves, the five included.
        length: Option<usize>,
        /// With `shorten`: whether the win is proved the shortest; false if the time ran out first.
        shortest: Option<bool>,
        /// With "none": what was not tried, and which kind does try it.
        note: Option<Note>,
    }

    DefenceSearch {
        /// Whether the opponent would win after a pass. Unless it is "win", the lists are empty.
        status: WinStatus,
        threat: Vec<Point>,
        /// The moves after which the opponent is proved to have no such win.
        defences: Vec<Point>,
        /// Fours after whose block the threat still stands.
        delays: Vec<Point>,
        /// The moves that the time did not suffice for.
        unsettled: Vec<Point>,
    }

}

fn status_and_line(proof: &Proof) -> (WinStatus, Vec<Point>) {
    match proof {
        Proof::Win(line) => (WinStatus::Win, line.clone()),
        Proof::None => (WinStatus::None, Vec::new()),
        Proof::Unknown => (WinStatus::Unknown, Vec::new()),
    }
}

impl WinSearch {
    pub fn new(report: &WinReport, query: WinQuery) -> Self {
        let (status, line) = status_and_line(&report.proof);
        let note = query.untried().filter(|_| status == WinStatus::None).as_ref().map(Note::from);
        Self { status, line, length: report.length, shortest: report.shortest, note }
    }
}

impl From<Defences> for DefenceSearch {
    fn from(Defences { threat, defences, delays, unsettled }: Defences) -> Self {
        let (status, threat) = status_and_line(&threat);
        Self { status, threat, defences, delays, unsettled }
    }
}
