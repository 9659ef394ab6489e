//! A recorded run, which can be read at any step.

use super::events::{Step, Trace};
use super::layout::{Layouts, calibration_inputs};
use super::recorder::Recorder;
use crate::check::instrument::Sites;
use crate::check::runner::Runner;
use crate::check::syntax::SyntaxTree;
use crate::check::{Input, Language, TestResult};
use crate::star::Star;

/// A long run keeps its start, and the steps that lead up to its first print or its end.
const FIRST_STEPS: u64 = 20_000;
const LAST_STEPS: u64 = 10_000;
const CALIBRATION_STEPS: u64 = 4000;

pub struct Replay {
    input: Input,
    sites: Sites,
    layouts: Layouts,
    trace: Trace,
    /// The index of the first step after those that were left out.
    gap: Option<usize>,
    /// Whether the program prints something else without the probes, as one with a bad index may.
    pub diverges: bool,
}

/// What one step did. Cells of a board count in reading order.
pub struct Moment {
    /// From 1, in the whole run.
    pub number: u64,
    pub line: usize,
    /// Each with its value before the step.
    pub variables: Vec<(String, String)>,
    /// Such as `board[3][4] = 1`, and whether it is a write.
    pub accesses: Vec<(String, bool)>,
    pub read: Vec<usize>,
    pub written: Vec<usize>,
    /// The star as the program then has it.
    pub star: Option<Star>,
    pub output: String,
}

/// The steps after which a run is taken to have no end. Each takes some seconds.
fn fuel(input: &Input, language: Language) -> u64 {
    match input {
        Input::Omok(_, boards) => 500_000 * boards.len().min(4) as u64,
        Input::Star(_) if language == Language::Python => 4_000_000,
        Input::Star(_) => 50_000_000,
    }
}

impl Replay {
    pub async fn record(runner: &Runner, tree: &SyntaxTree, input: Input) -> Option<Self> {
        let (recorder, fuel) = (Recorder::new(runner, tree), fuel(&input, tree.language));
        let mut trace = recorder.record(&input, fuel, 0..FIRST_STEPS).await?;
        let mut gap = None;
        let near = trace.first_print.filter(|&first| first >= FIRST_STEPS).unwrap_or(trace.length);
        // A run that ends just past the window may not have been counted there.
        if trace.length >= FIRST_STEPS
            && let Some(later) = recorder.record_before(&input, fuel, near, LAST_STEPS).await
        {
            let mut steps = later.steps;
            steps.retain(|step| step.number >= FIRST_STEPS);
            gap =
                steps.first().filter(|first| first.number > FIRST_STEPS).map(|_| trace.steps.len());
            trace.steps.append(&mut steps);
            trace.length = trace.length.max(later.length);
        }
        let plain = if trace.is_out_of_fuel { Vec::new() } else { vec![input.clone()] };
        let differs = |result: &TestResult| {
            let words = result.execution.output.split_whitespace();
            result.execution.stopped.is_none() && words.ne(trace.output.split_whitespace())
        };
        let diverges = runner.find(runner.jobs(plain, 1.0), &differs).await.is_some();
        let mut runs = Vec::new();
        for input in calibration_inputs(&input) {
            let trace = recorder.record(&input, CALIBRATION_STEPS, 0..CALIBRATION_STEPS).await;
            runs.extend(trace.map(|trace| (input, trace)));
        }
        let layouts = Layouts::infer(tree.language, &recorder.sites, &runs);
        (!trace.steps.is_empty()).then_some(Self {
            input,
            sites: recorder.sites,
            layouts,
            trace,
            gap,
            diverges,
        })
    }

    /// The steps that were kept, of which there is at least one.
    pub fn kept(&self) -> usize {
        self.trace.steps.len()
    }

    pub fn total(&self) -> u64 {
        self.trace.length
    }

    /// Whether some steps of the run were not kept.
    pub fn is_abridged(&self) -> bool {
        self.gap.is_some() || self.trace.steps[self.kept() - 1].number + 1 < self.total()
    }

    /// Whether the run was stopped before its end.
    pub fn is_cut_off(&self) -> bool {
        self.trace.is_out_of_fuel
    }

    fn cells<'a>(&'a self, step: &'a Step) -> impl Iterator<Item = (usize, bool)> + 'a {
        step.accesses.iter().filter_map(|access| {
            Some((
                self.layouts.locate(&self.sites, access)?.0,
                self.sites.accesses[access.site].is_write,
            ))
        })
    }

    /// The next step after `index` that reads this cell, or else writes it. It goes round at the end.
    pub fn next_visit(&self, cell: usize, index: usize) -> Option<usize> {
        let order = (1..=self.kept()).map(|ahead| (index % self.kept() + ahead) % self.kept());
        let visit = |is_write| {
            order
                .clone()
                .find(|&at| self.cells(&self.trace.steps[at]).any(|it| it == (cell, is_write)))
        };
        visit(false).or_else(|| visit(true))
    }

    /// The first step that touches the board or the star, if any does.
    pub fn first_visit(&self) -> Option<usize> {
        self.trace.steps.iter().position(|step| self.cells(step).next().is_some())
    }

    /// The step that prints the first character that is wrong or, if none is, the first of all.
    pub fn print_step(&self) -> Option<usize> {
        let (given, expected) = (&self.trace.output, self.input.expected());
        let marks = |text: &str| {
            text.char_indices().filter(|(_, mark)| !mark.is_whitespace()).collect::<Vec<_>>()
        };
        let (given, expected) = (marks(given), marks(&expected));
        let wrong = (0..given.len())
            .find(|&at| expected.get(at).is_none_or(|right| right.1 != given[at].1));
        let (offset, _) = *given.get(wrong.unwrap_or(0))?;
        self.trace.steps.iter().position(|step| step.printed > offset)
    }

    fn star_at(&self, index: usize) -> Option<Star> {
        let Input::Star(clues) = self.input else { return None };
        let since = self.gap.filter(|&gap| gap <= index).unwrap_or(0);
        let accesses = self.trace.steps[since..=index].iter().flat_map(|step| &step.accesses);
        // An array that is only read may be the input, which stays as it was.
        let known = accesses.filter_map(|access| {
            let (cell, value) = self.layouts.locate(&self.sites, access)?;
            let is_write = self.sites.accesses[access.site].is_write;
            Some((
                cell,
                value.filter(|value| value.is_some() || is_write && clues.get(cell).is_none())?,
            ))
        });
        Some(known.fold(clues, |star, (cell, value)| star.with(cell, value)))
    }

    pub fn moment(&self, index: usize) -> Moment {
        let index = index.min(self.kept() - 1);
        let step = &self.trace.steps[index];
        let site = &self.sites.steps[step.site];
        let variables = site.variables.iter().cloned().zip(step.values.iter().cloned());
        let accesses = step.accesses.iter().map(|access| {
            let site = &self.sites.accesses[access.site];
            let value = access.value.iter().filter(|value| !value.is_empty());
            let value: String = value.map(|value| format!(" = {value}")).collect();
            (format!("{}[{}]{value}", site.array, access.indices.join("][")), site.is_write)
        });
        let cells = |wanted| {
            self.cells(step)
                .filter(|&(_, is_write)| is_write == wanted)
                .map(|(cell, _)| cell)
                .collect()
        };
        Moment {
            number: step.number + 1,
            line: site.line,
            variables: variables.filter(|(_, value)| !value.is_empty()).collect(),
            accesses: accesses.collect(),
            read: cells(false),
            written: cells(true),
            star: self.star_at(index),
            output: self.trace.output.get(..step.printed).unwrap_or(&self.trace.output).to_owned(),
        }
    }
}
