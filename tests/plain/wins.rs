//! Forced wins by their definitions: every move against every reply.

use super::omok::{Grid, Spot};
use star_omok::{Color, Rule, WinKind};
use std::collections::HashMap;

pub const ANY_LENGTH: usize = usize::MAX;

pub struct Referee {
    rule: Rule,
    attacker: u8,
    known: HashMap<(Grid, WinKind, usize), bool>,
}

impl Referee {
    pub fn new(rule: Rule, attacker: Color) -> Self {
        Self { rule, attacker: attacker.number(), known: HashMap::new() }
    }

    pub fn fives(&self, grid: &Grid, stone: u8) -> Vec<Spot> {
        let empty = grid.empty_spots().into_iter();
        empty.filter(|&spot| grid.makes_five(spot, stone, self.rule)).collect()
    }

    pub fn allows(&self, grid: &Grid, spot: Spot, stone: u8) -> bool {
        grid.foul(spot, stone, self.rule).is_none()
    }

    /// Whether the attacker, to move, makes five within `left` moves of this kind.
    pub fn wins(&mut self, grid: &Grid, kind: WinKind, left: usize) -> bool {
        let has_five = !self.fives(grid, self.attacker).is_empty();
        if has_five || left <= 1 {
            return has_five && left > 0;
        }
        // Every kind includes the fours, and trying them first saves most of the work.
        if kind != WinKind::Vcf && self.wins(grid, WinKind::Vcf, left) {
            return true;
        }
        let key = (grid.clone(), kind, left);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let left = if left == ANY_LENGTH { left } else { left - 1 };
        let wins = grid.empty_spots().into_iter().any(|spot| {
            let after = grid.with(spot, self.attacker);
            self.is_of_kind(&after, kind)
                && self.allows(grid, spot, self.attacker)
                && self.beats_every_reply(&after, kind, left)
        });
        self.known.insert(key, wins);
        wins
    }

    fn is_of_kind(&mut self, after: &Grid, kind: WinKind) -> bool {
        match kind {
            WinKind::Vcf => self.wins(after, WinKind::Vcf, 1),
            WinKind::Vct => self.wins(after, WinKind::Vcf, 2),
            WinKind::FullVct => self.wins(after, WinKind::Vcf, ANY_LENGTH),
            _ => true,
        }
    }

    /// A pass is one of the replies.
    pub fn beats_every_reply(&mut self, grid: &Grid, kind: WinKind, left: usize) -> bool {
        let defender = 3 - self.attacker;
        self.fives(grid, defender).is_empty()
            && self.wins(grid, kind, left)
            && grid.empty_spots().into_iter().all(|reply| {
                self.wins(&grid.with(reply, defender), kind, left)
                    || !self.allows(grid, reply, defender)
            })
    }

    pub fn shortest(&mut self, grid: &Grid, kind: WinKind, most: usize) -> Option<usize> {
        (1..=most).find(|&left| self.wins(grid, kind, left))
    }
}
