//! The AND/OR graph of a proof in the making.
//!
//! It is searched by best-first minimax on the engine's scores: the line that looks worst for the
//! winner is extended first. A move is kept until a line below it scores clearly worse than it did;
//! then the next best move is tried beside it.

use crate::omok::{Board, Move, Point, Position};
use crate::search::book::claims::Claim;
use crate::search::book::symmetric_map::SymmetricMap;
use crate::search::book::{Book, BookMove, Goal};
use crate::search::engine::score::{INFINITE, Score, is_loss};

/// Scores above this all mean an easy win, so a fall among them is no reason for another move.
pub const SAFE_SCORE: Score = 700;
/// How far a move must fall before a second is tried, and how much further for each one more.
const FIRST_MARGIN: Score = 140;
const LATER_MARGIN: Score = 40;
/// A won line's score rises. This is taken off for each move, so that one that only drifts is given up.
const MOVE_PENALTY: Score = 35;
const LOST: Score = -INFINITE;

type NodeId = usize;

/// A position with the winner to move.
struct Node {
    board: Board,
    path: Vec<Move>,
    moves_left: u8,
    tries: Vec<Try>,
    /// What the moves not yet tried are taken to score.
    untried: Score,
    value: Score,
    proved: Option<BookMove>,
    is_busy: bool,
}

struct Try {
    point: Point,
    score: Score,
    threat_length: u8,
    replies: Vec<(Urgency, NodeId)>,
}

impl Try {
    fn children(&self) -> impl DoubleEndedIterator<Item = &NodeId> {
        self.replies.iter().map(|(_, id)| id)
    }
}

/// A position that needs a move, or another one.
pub struct Job {
    pub board: Board,
    pub moves_left: u8,
    pub tried: Vec<Point>,
    /// A move to keep unless the engine finds a clearly better one.
    pub hint: Option<BookMove>,
    /// From a first position down to this one.
    route: Vec<NodeId>,
}

/// A move, and what its replies came to.
pub struct Expansion {
    pub point: Point,
    pub score: Score,
    /// The longest win by threats after any reply.
    pub threat_length: u8,
    /// The replies that threats do not beat, the strongest first.
    pub open: Vec<OpenReply>,
}

/// A reply, and the stones after it.
pub type OpenReply = (Move, Board, Urgency);

/// When a reply is worked on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Its proof guides those of the remote replies.
    Pass,
    /// These show soonest whether the move is a bad one, so each gets a move before any is followed.
    Likely,
    Remote,
}

pub enum Next {
    Work(Box<Job>),
    /// All that is worth doing is being done.
    Wait,
    Finished,
}

pub struct Progress {
    pub proved: usize,
    pub open: usize,
}

pub struct Graph {
    nodes: Vec<Node>,
    index: SymmetricMap<NodeId>,
    /// The start, or the positions after each reply to it; `None` if one of those ends the game.
    first: Option<Vec<NodeId>>,
    /// Earlier work, under the goal.
    hints: Book,
    busy: usize,
}

impl Graph {
    /// Earlier work is built on. Its moves that have a length count as proved, and the rest as hints.
    pub fn new(goal: Goal, max_moves: u8, earlier: &[Claim]) -> Self {
        let mut graph = Self {
            hints: Book::new(goal, earlier),
            nodes: Vec::new(),
            index: SymmetricMap::default(),
            first: None,
            busy: 0,
        };
        let own_stones = |board: &Board| board.stones_of(graph.goal().winner).count();
        let most_stones = own_stones(&graph.goal().start.board) + usize::from(max_moves);
        let mut proved: Vec<&Claim> = earlier.iter().collect();
        proved.retain(|Claim { board, answer, .. }| {
            answer
                .length
                .is_some_and(|length| own_stones(board) + usize::from(length) <= most_stones)
        });
        // Of two proofs of one position, only the shorter keeps the promises of all above it.
        proved.sort_by_key(|claim| claim.answer.length);
        for claim in proved {
            let id = graph.node(&claim.board, Vec::new(), 0);
            graph.nodes[id].proved.get_or_insert(claim.answer);
        }
        let start = graph.goal().position();
        let turns = graph.goal().next_turns(&start);
        let add = |(reply, next): (Option<Move>, Position)| {
            (!next.is_over()).then(|| graph.node(next.board(), Vec::from_iter(reply), max_moves))
        };
        let first = turns.map(add).collect();
        Self { first, ..graph }
    }

    fn goal(&self) -> &Goal {
        &self.hints.goal
    }

    fn node(&mut self, board: &Board, path: Vec<Move>, moves_left: u8) -> NodeId {
        let id = *self.index.get_or_insert(board, self.nodes.len());
        if id < self.nodes.len() {
            return id;
        }
        self.nodes.push(Node {
            board: board.clone(),
            path,
            moves_left,
            tries: Vec::new(),
            untried: INFINITE,
            value: INFINITE,
            proved: None,
            is_busy: false,
        });
        id
    }

    pub fn holds(&self, board: &Board) -> bool {
        self.index.get(board).is_some()
    }

    /// The winner's moves from the start, once it is proved.
    pub fn length(&self) -> Option<u8> {
        self.longest(self.first.as_ref()?)
    }

    pub fn next_job(&mut self) -> Next {
        loop {
            let Some(first) = self.first.clone() else { return Next::Finished };
            if self.length().is_some() || self.worst(&first) == LOST {
                return Next::Finished;
            }
            let route = &mut Vec::new();
            if let Some(job) = first.iter().find_map(|&id| self.descend(id, route)) {
                self.busy += 1;
                return Next::Work(job.into());
            }
            // Otherwise the descent met news that had come by another route, and has passed it up.
            if self.busy > 0 {
                return Next::Wait;
            }
        }
    }

    fn descend(&mut self, id: NodeId, route: &mut Vec<NodeId>) -> Option<Job> {
        self.back_up(id);
        let node = &self.nodes[id];
        if node.proved.is_some() || node.is_busy || node.value == LOST {
            return None;
        }
        route.push(id);
        let Some(best) = self.best_try(node).filter(|best| self.value_of(best) >= node.untried)
        else {
            let job = Job {
                board: node.board.clone(),
                moves_left: node.moves_left,
                tried: node.tries.iter().map(|tried| tried.point).collect(),
                hint: node.tries.is_empty().then(|| self.hint(&node.board)).flatten(),
                route: route.clone(),
            };
            self.nodes[id].is_busy = true;
            return Some(job);
        };
        let job = self.in_working_order(best).find_map(|reply| self.descend(reply, route));
        route.pop();
        self.back_up(id);
        job
    }

    fn in_working_order(&self, tried: &Try) -> impl Iterator<Item = NodeId> + use<> {
        let mut ranked = tried.replies.clone();
        ranked.sort_by_key(|&(urgency, id)| match (urgency, self.nodes[id].value) {
            (Urgency::Likely, INFINITE) => (urgency, LOST),
            other => other,
        });
        ranked.into_iter().map(|(_, id)| id)
    }

    /// Earlier work's move, or the one that wins without the defender's remotest stone. With the
    /// same move, most of the wins below are known already.
    fn hint(&self, board: &Board) -> Option<BookMove> {
        let remoteness = |&stone: &Point| -> usize {
            board.stones_of(self.goal().winner).map(|own| own.distance(stone)).sum()
        };
        let without_remotest = || {
            let stone = board.stones_of(self.goal().winner.opponent()).max_by_key(remoteness)?;
            let (&id, symmetry) = self.index.get(&board.with(stone, None))?;
            let point = symmetry.apply(self.answer(&self.nodes[id])?.point, board.size());
            Some(BookMove { point, length: None })
        };
        self.hints.get(board).or_else(without_remotest)
    }

    /// Takes in a job's move, or with `None` that there is no other.
    pub fn finish(&mut self, job: &Job, expansion: Option<Expansion>) {
        let id = *job.route.last().expect("a route ends at its job's position");
        (self.nodes[id].is_busy, self.busy) = (false, self.busy - 1);
        match expansion {
            Some(Expansion { point, score, threat_length, open }) if !is_loss(score) => {
                let path = [&self.nodes[id].path, &[point.into()][..]].concat();
                let add = |(reply, board, urgency): OpenReply| {
                    (urgency, self.node(&board, [&path, &[reply][..]].concat(), job.moves_left - 1))
                };
                let replies = open.into_iter().map(add).collect();
                let node = &mut self.nodes[id];
                node.untried =
                    (score.min(SAFE_SCORE) - FIRST_MARGIN).min(node.untried - LATER_MARGIN);
                node.tries.push(Try { point, score, threat_length, replies });
            }
            _ => self.nodes[id].untried = LOST,
        }
        job.route.iter().rev().for_each(|&id| self.back_up(id));
    }

    fn back_up(&mut self, id: NodeId) {
        let node = &self.nodes[id];
        let proof_by = |tried: &Try| {
            let length = self.longest(tried.children())?.max(tried.threat_length) + 1;
            Some(BookMove { point: tried.point, length: Some(length) })
        };
        let proved = node.proved.or_else(|| node.tries.iter().find_map(proof_by));
        let value = self.best_try(node).map_or(LOST, |best| self.value_of(best)).max(node.untried);
        let node = &mut self.nodes[id];
        (node.proved, node.value) = (proved, if proved.is_some() { INFINITE } else { value });
    }

    /// `None` unless all are proved.
    fn longest<'a>(&self, ids: impl IntoIterator<Item = &'a NodeId>) -> Option<u8> {
        ids.into_iter().try_fold(0, |most, &id| Some(self.nodes[id].proved?.length?.max(most)))
    }

    fn worst<'a>(&self, ids: impl IntoIterator<Item = &'a NodeId>) -> Score {
        ids.into_iter().map(|&id| self.nodes[id].value).min().unwrap_or(INFINITE)
    }

    /// A move's own score stands until its likely replies have theirs. From then on its value may
    /// rise as well as fall, so that work goes to the lines that are still in doubt.
    fn value_of(&self, tried: &Try) -> Score {
        let is_unrated = |&(urgency, id): &(Urgency, NodeId)| {
            let node = &self.nodes[id];
            urgency == Urgency::Likely && node.proved.is_none() && node.value == INFINITE
        };
        let most = match tried.replies.iter().any(is_unrated) {
            true => tried.score,
            false => tried.score.max(2 * SAFE_SCORE),
        };
        most.min(self.worst(tried.children()) - MOVE_PENALTY).max(LOST)
    }

    /// Among safe moves the earliest, which has had the most work.
    fn best_try<'a>(&self, node: &'a Node) -> Option<&'a Try> {
        node.tries.iter().rev().max_by_key(|tried| self.value_of(tried).min(SAFE_SCORE))
    }

    fn answer(&self, node: &Node) -> Option<BookMove> {
        node.proved.or_else(|| Some(BookMove { point: self.best_try(node)?.point, length: None }))
    }

    /// All that is proved, and the moves that are being worked on. An earlier proof that is too long
    /// stays until a shorter one is whole.
    pub fn book(&self, earlier: &[Claim]) -> Book {
        let own = self.nodes.iter().filter_map(|node| Some((&node.board, self.answer(node)?)));
        let earlier = earlier.iter().map(|claim| (&claim.board, claim.answer));
        let mut answers: Vec<_> = own.chain(earlier).collect();
        answers.sort_by_key(|(_, answer)| (answer.length.is_none(), answer.length));
        let mut book = Book::new(self.goal().clone(), &[]);
        answers.into_iter().for_each(|(board, answer)| book.add(board, answer));
        book
    }

    /// The positions without a move that the moves being worked on lead to.
    pub fn open_positions(&self) -> Vec<&[Move]> {
        let (mut open, mut seen) = (Vec::new(), vec![false; self.nodes.len()]);
        let mut waiting = self.first.clone().unwrap_or_default();
        while let Some(id) = waiting.pop() {
            let node = &self.nodes[id];
            if node.proved.is_none() && !std::mem::replace(&mut seen[id], true) {
                match self.best_try(node) {
                    Some(best) => waiting.extend(best.children().rev()),
                    None => open.push(&node.path[..]),
                }
            }
        }
        open
    }

    pub fn progress(&self) -> Progress {
        let proved = self.nodes.iter().filter(|node| node.proved.is_some()).count();
        Progress { proved, open: self.open_positions().len() }
    }
}
