//! All that the page draws of a tree: one line, and one node of it.

use crate::omok::{Color, Move, Point, Rule, symmetry::Symmetry};
use crate::record::collection::GameResult;
use crate::record::tree::replay::{Replay, replay};
use crate::record::tree::versions::{Version, Versions};
use crate::record::tree::{
    Node, Step, Tree,
    notes::RESULT,
    review::{Assessment, reviewed_line},
    transpositions,
};
use crate::record::{doubts::dissenting_rules, format::Format, game::Game, write::write_game};
use crate::report::omok::Stones;
use crate::report::{ErrorFields, plain, record::TreeSign};
use crate::text::Error;

/// More than a board has points, so only a damaged file reaches it.
const MAX_LISTED: usize = 1000;
/// More would help nobody, and a tree of every order of the same moves has millions.
const MAX_TRANSPOSITIONS: usize = 12;

plain! {
    /// A child of a node. It has no move if it only holds notes.
    Branch {
        r#move: Option<Move>,
        color: Option<Color>,
        has_comment: bool,
    }

    /// A node of the line, after the game's start.
    LineStep {
        number: usize,
        /// It and its siblings.
        branches: Vec<Branch>,
    }

    /// Another node with the same position.
    Transposition {
        line: Vec<usize>,
        moves: Vec<Move>,
        symmetry: Symmetry,
        /// Whether the very same moves lead to it, as in another game with the same opening.
        is_same_order: bool,
        /// Its next moves, as they lie on this board.
        next: Vec<Point>,
    }

    /// The line from its last set-up stones, under the rule that it is judged by.
    PlayedLine {
        board: Stones,
        turn: Color,
        rule: Rule,
        moves: Vec<Move>,
    }

    ReviewedMove {
        depth: usize,
        number: usize,
        r#move: Move,
        color: Color,
        assessment: Assessment,
    }

    /// The reviewed line that a line follows longest. It has no moves if there is none.
    ReviewedLine {
        line: Vec<usize>,
        moves: Vec<ReviewedMove>,
    }

    TreeView {
        /// The line that was asked for, carried on to its end.
        line: Vec<usize>,
        steps: Vec<LineStep>,
        variation: PlayedLine,
        /// The same as a list of moves; empty if it is too long for one.
        text: String,
        /// How many of its moves are on the board at each depth, as far as it can be played.
        counts: Vec<usize>,
        /// Why the node cannot be played.
        fault: Option<ErrorFields>,
        is_rule_named: bool,
        /// If no rule is named, those that would end the line otherwise.
        dissent: Vec<Rule>,
        comment: String,
        marks: Vec<TreeSign>,
        next: Vec<Branch>,
        transpositions: Vec<Transposition>,
        has_more_transpositions: bool,
        review: ReviewedLine,
        black: String,
        white: String,
        result: String,
        /// What that text says, if it is understood.
        stated_result: Option<GameResult>,
        game_count: usize,
    }
}

fn branches(parent: Node) -> Vec<Branch> {
    let branch = |node: Node| {
        let (color, chosen) = node.played().unzip();
        Branch { r#move: chosen, color, has_comment: !node.comment().is_empty() }
    };
    parent.children().take(MAX_LISTED).map(branch).collect()
}

/// Numbered as the board numbers them: from the last set-up stones, with a pass between two moves
/// of one colour.
fn steps(nodes: &[Node]) -> Vec<LineStep> {
    let (mut number, mut last_mover) = (0, None);
    let step = |pair: &[Node]| {
        if let Some((color, _)) = pair[1].played() {
            number += 1 + usize::from(last_mover.replace(color) == Some(color));
        }
        if pair[1].notes().has_setup() {
            (number, last_mover) = (0, None);
        }
        LineStep { number, branches: branches(pair[0]) }
    };
    nodes.windows(2).map(step).collect()
}

fn moves(nodes: &[Node]) -> Vec<Move> {
    nodes.iter().filter_map(|node| Some(node.played()?.1)).collect()
}

fn transposition(
    tree: &Tree,
    own: &[Node],
    transpositions::Transposition { path, symmetry }: transpositions::Transposition,
    size: usize,
) -> Result<Transposition, Error> {
    let nodes = tree.nodes(&path)?;
    let turned = |node: Node| match node.step() {
        Step::Place(_, point) => Some(symmetry.apply(point, size)),
        _ => None,
    };
    Ok(Transposition {
        moves: moves(&nodes),
        is_same_order: symmetry == Symmetry::Same && moves(&nodes) == moves(own),
        next: nodes[path.len() - 1].children().take(MAX_LISTED).filter_map(turned).collect(),
        line: path,
        symmetry,
    })
}

fn review(tree: &Tree, line: &[usize], rule: Rule) -> Result<ReviewedLine, Error> {
    let (line, assessments) = reviewed_line(tree, line, rule)?;
    let nodes = tree.nodes(&line)?;
    let counts = replay(nodes.iter().copied(), line.len()).counts;
    let reviewed = |(depth, assessment): (usize, Assessment)| {
        let (color, chosen) = nodes[depth].played()?;
        Some(ReviewedMove { depth, number: *counts.get(depth)?, r#move: chosen, color, assessment })
    };
    Ok(ReviewedLine { moves: assessments.into_iter().filter_map(reviewed).collect(), line })
}

impl TreeView {
    pub fn new(
        (versions, version): (&mut Versions, &Version),
        line: &[usize],
        shown: usize,
        assumed: Rule,
    ) -> Result<Self, Error> {
        let line = versions.check_out(version).line(line)?;
        let shown = shown.min(line.len() - 1);
        let found = versions.transpositions(version, &line[..=shown], MAX_TRANSPOSITIONS + 1)?;
        let tree = versions.check_out(version);
        let nodes = tree.nodes(&line)?;
        let (heading, node) = (nodes[0].notes(), nodes[shown]);
        let Replay { variation, counts, fault } = replay(nodes.iter().copied(), shown);
        let (rule, size) = (heading.rule(), variation.size());
        let [black, white] = heading.players();
        Ok(Self {
            steps: steps(&nodes),
            variation: PlayedLine {
                board: (&variation.start().board).into(),
                turn: variation.start().turn,
                rule: rule.unwrap_or(assumed),
                moves: variation.moves().to_vec(),
            },
            counts,
            fault: fault.filter(|(depth, _)| *depth <= shown).map(|(_, error)| (&error).into()),
            is_rule_named: rule.is_some(),
            dissent: rule.map_or_else(
                || dissenting_rules(&variation, assumed, variation.outcome(assumed)),
                |_| Vec::new(),
            ),
            comment: node.comment().to_owned(),
            marks: node.notes().marks().take(MAX_LISTED).map(TreeSign::from).collect(),
            next: branches(node),
            has_more_transpositions: found.len() > MAX_TRANSPOSITIONS,
            transpositions: found
                .into_iter()
                .take(MAX_TRANSPOSITIONS)
                .map(|found| transposition(tree, &nodes[..=shown], found, size))
                .collect::<Result<_, _>>()?,
            review: review(tree, &line, rule.unwrap_or(assumed))?,
            black,
            white,
            result: heading.get(RESULT).unwrap_or_default(),
            stated_result: heading.get(RESULT).and_then(|text| GameResult::spelt(&text)),
            game_count: tree.games().count(),
            text: Game::listing(variation, rule)
                .and_then(|game| write_game(&game, Format::Moves))
                .unwrap_or_default(),
            line,
        })
    }
}
