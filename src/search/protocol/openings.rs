//! Openings with swaps, and balanced moves, as Gomocup and Yixin-Board ask for them.

use super::Brain;
use crate::budget::Budget;
use crate::omok::opening::{Action, Election, Opening, Procedure};
use crate::omok::{Point, Position, Rule};
use crate::random::Random;
use crate::search::engine::balance::most_balanced;
use crate::search::swaps::{SWAP2_EDGE, decide, scattered};

enum Swap2 {
    /// The opening, or two more stones.
    Lay(Vec<Point>),
    TakeBlack,
    TakeWhite(Point),
}

impl Brain {
    pub(super) fn balanced(
        &self,
        position: &Position,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Point>, String> {
        let random = &mut Random::new(self.settings.thinking_ms());
        let mut choices = scattered(position, count, random);
        let allows =
            |now: Position, &point: &Point| now.after(point.into()).ok().filter(|it| !it.is_over());
        choices.retain(|stones| stones.iter().try_fold(position.clone(), allows).is_some());
        Ok(most_balanced(position, choices, budget).ok_or("found no move")?)
    }

    fn decide_swap2(
        &mut self,
        position: &Position,
        budget: &mut Budget,
        remark: &mut dyn FnMut(String),
    ) -> Result<Swap2, String> {
        let laid = position.board().stones().count();
        if laid == 0 {
            return self.balanced(position, 3, budget).map(Swap2::Lay);
        }
        if laid != 3 && laid != 5 {
            return Err(format!("expected 0, 3 or 5 stones, but found {laid}"));
        }
        let limits = self.settings.limits;
        let moves = budget.lend(if laid == 3 { 0.5 } else { 1.0 }, |budget| {
            self.analyze(position, limits, budget, remark)
        });
        let best = moves.first().ok_or("found no move")?;
        if laid == 3 && (best.win_rate - 0.5).abs() < SWAP2_EDGE {
            return self.balanced(position, 2, budget).map(Swap2::Lay);
        }
        Ok(if best.win_rate < 0.5 { Swap2::TakeBlack } else { Swap2::TakeWhite(best.point) })
    }

    pub(super) fn swap2(
        &mut self,
        budget: &mut Budget,
        remark: &mut dyn FnMut(String),
    ) -> Result<String, String> {
        self.stones()?.give_next_move_to_engine();
        let position = self.position()?;
        match self.decide_swap2(&position, budget, remark)? {
            Swap2::Lay(stones) => self.place(&position, &stones),
            Swap2::TakeWhite(point) => self.place(&position, &[point]),
            Swap2::TakeBlack => {
                self.stones()?.swap();
                Ok("SWAP".to_owned())
            }
        }
    }

    /// Yixin-Board keeps the stones itself, and sends them again for the next move.
    pub(super) fn yixin_swap2(
        &mut self,
        budget: &mut Budget,
        remark: &mut dyn FnMut(String),
    ) -> Result<String, String> {
        let position = self.position()?;
        let laid = position.board().stones().count();
        let swap = if laid == 3 { "SWAP1" } else { "SWAP2" };
        let lines = match self.decide_swap2(&position, budget, remark)? {
            Swap2::Lay(stones) => self.numbered(laid + 1, &stones)?,
            Swap2::TakeBlack => vec![format!("{swap} YES")],
            Swap2::TakeWhite(_) => vec![format!("{swap} NO")],
        };
        Ok(told("SWAP2", &lines))
    }

    /// One of Yixin-Board's six steps, after the listed stones. `offers` is the number named.
    pub(super) fn soosorv(
        &mut self,
        step: u8,
        offers: usize,
        budget: &mut Budget,
    ) -> Result<String, String> {
        if self.position()?.board().size() != 15 {
            return Err("expected a board of 15 lines for this opening rule".to_owned());
        }
        let offers = if step == 6 { self.listed.len().saturating_sub(4) } else { offers };
        // Who took which colour changes nothing on the board.
        let (swap, number) = (Action::Elect(Election::White), Action::Declare(offers));
        let mut stones = self.listed.iter().copied().map(Action::Point);
        let mut actions: Vec<_> = stones.by_ref().take(3).collect();
        actions.extend((step >= 3).then_some(swap));
        actions.extend(stones.next().into_iter().flat_map(|fourth| [fourth, number]));
        actions.extend((step >= 5).then_some(swap).into_iter().chain(stones));
        let mut opening =
            Opening::new(Procedure::Soosorv8, Rule::Renju).map_err(|it| it.to_string())?;
        actions.into_iter().try_for_each(|it| opening.act(it)).map_err(|it| it.to_string())?;

        let decided = decide(&opening, &mut self.engine, self.settings.thinking_ms(), budget);
        let point = |action: &Action| if let Action::Point(at) = action { Some(*at) } else { None };
        let points: Vec<Point> = decided.iter().filter_map(point).collect();
        let yes_if = |is_so| if is_so { "YES" } else { "NO" };
        let lines = match (step, &decided[..]) {
            (1, _) => self.numbered(1, &points)?,
            (2, [Action::Elect(color)]) => {
                vec![format!("SWAP1 {}", yes_if(*color == Election::Black))]
            }
            (3, [Action::Point(fourth), Action::Declare(offers)]) => {
                vec![format!("MOVE4 {} {offers}", self.spaced(*fourth)?)]
            }
            (4, [Action::Elect(color)]) => {
                vec![format!("SWAP2 {}", yes_if(*color == Election::White))]
            }
            (5, _) => {
                let mut lines = vec!["MOVE5 REFRESH".to_owned()];
                for fifth in points {
                    lines.push(format!("MOVE5 {}", self.spaced(fifth)?));
                }
                [lines, vec!["MOVE5 DONE".to_owned()]].concat()
            }
            (6, [Action::Point(kept)]) => vec![format!("MOVE5C {}", self.spaced(*kept)?)],
            _ => return Err(format!("these stones do not fit step {step}")),
        };
        Ok(told("SOOSORV", &lines))
    }

    fn spaced(&mut self, point: Point) -> Result<String, String> {
        Ok(self.stones()?.spelt(point).replace(',', " "))
    }

    fn numbered(&mut self, first: usize, stones: &[Point]) -> Result<Vec<String>, String> {
        let line = |(number, &point)| Ok(format!("MOVE{number} {}", self.spaced(point)?));
        (first..).zip(stones).map(line).collect()
    }
}

fn told(topic: &str, lines: &[String]) -> String {
    crate::text::joined(lines.iter().map(|line| format!("MESSAGE {topic} {line}")), "\n")
}
