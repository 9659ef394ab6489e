//! Reads what the probes printed.
//!
//! Records stand among the program's own output, so the two keep their order. Each lies between the
//! characters 1E and 1F:
//!
//! | record | says |
//! |---|---|
//! | `Ssite number` | a step begins |
//! | `Vvalue` | the next of that step's variables; empty if it is nothing to show |
//! | `Atag value` | an index of a subscript, or its value |
//! | `Nnumber` | outside the window, now and then: so many steps are done |
//! | `F` | the fuel is spent |

use crate::check::instrument::Sites;

#[derive(Clone)]
pub struct Access {
    pub site: usize,
    pub indices: Vec<String>,
    pub value: Option<String>,
}

pub struct Step {
    /// From 0, in the whole run.
    pub number: u64,
    pub site: usize,
    /// As they are when the step begins.
    pub values: Vec<String>,
    pub accesses: Vec<Access>,
    /// The length of the output when it ends.
    pub printed: usize,
}

#[derive(Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// The program's own.
    pub output: String,
    /// The steps of the whole run. Beyond the window, it may be up to `COUNTED_EVERY` short.
    pub length: u64,
    /// `length` as it was when the program first printed.
    pub first_print: Option<u64>,
    pub is_out_of_fuel: bool,
}

pub const COUNTED_EVERY: u64 = 1024;

/// A subscript's indices and value come in any order, with other subscripts between them.
#[derive(Clone, Default)]
struct Pending {
    indices: Vec<Option<String>>,
    value: Option<String>,
    /// The step and the place in it of the last access, while that still lacks its value.
    awaiting: Option<(usize, usize)>,
}

impl Trace {
    pub fn read(printed: &str, sites: &Sites) -> Self {
        let mut trace = Self::default();
        let mut pending = vec![Pending::default(); sites.accesses.len()];
        let mut is_recording = false;
        for piece in format!("\x1f{printed}").split('\x1e') {
            let Some((record, output)) = piece.split_once('\x1f') else { continue };
            let (kind, rest) = record.split_at_checked(1).unwrap_or_default();
            let (first, second) = rest.split_once(' ').unwrap_or((rest, ""));
            match (kind, first.parse::<usize>(), trace.steps.last_mut()) {
                ("S", Ok(site), _) if site < sites.steps.len() => {
                    let number = second.parse().unwrap_or(trace.length);
                    trace.push(number, site, Vec::new());
                    (trace.length, is_recording) = (number.saturating_add(1), true);
                }
                ("V", _, Some(step)) => step.values.push(rest.to_owned()),
                ("A", Ok(tag), Some(_)) if tag / Sites::SLOTS < pending.len() => {
                    trace.note(sites, tag, second, &mut pending[tag / Sites::SLOTS]);
                }
                ("N", Ok(number), _) => (trace.length, is_recording) = (number as u64 + 1, false),
                ("F", ..) => trace.is_out_of_fuel = true,
                _ => {}
            }
            trace.output += output;
            trace.first_print = trace.first_print.or((!output.is_empty()).then_some(trace.length));
            if let Some(step) = trace.steps.last_mut().filter(|_| is_recording) {
                step.printed = trace.output.len();
            }
        }
        trace
    }

    fn push(&mut self, number: u64, site: usize, values: Vec<String>) {
        self.steps.push(Step {
            number,
            site,
            values,
            accesses: Vec::new(),
            printed: self.output.len(),
        });
    }

    fn note(&mut self, sites: &Sites, tag: usize, text: &str, pending: &mut Pending) {
        let (site, slot) = (tag / Sites::SLOTS, tag % Sites::SLOTS);
        let known = &sites.accesses[site];
        if slot == 0 {
            match pending.awaiting.take() {
                Some((step, place)) => {
                    self.steps[step].accesses[place].value = Some(text.to_owned())
                }
                None => pending.value = Some(text.to_owned()),
            }
            return;
        }
        pending.indices.resize(known.rank, None);
        pending
            .indices
            .get_mut(slot - 1)
            .into_iter()
            .for_each(|index| *index = Some(text.to_owned()));
        let Some(indices) = pending.indices.iter().cloned().collect::<Option<Vec<_>>>() else {
            return;
        };
        let mut last = self.steps.len() - 1;
        let line_of = |step: usize| sites.steps[step].line;
        // The rest of a line, after a call in it has returned, is a step of its own.
        if let Some(own) = known.step.filter(|&own| line_of(own) != line_of(self.steps[last].site))
        {
            let begun =
                self.steps.iter().rev().take(COUNTED_EVERY as usize).find(|step| step.site == own);
            self.push(
                self.steps[last].number,
                own,
                begun.map(|step| step.values.clone()).unwrap_or_default(),
            );
            last += 1;
        }
        let (accesses, value) = (&mut self.steps[last].accesses, pending.value.take());
        *pending = Pending {
            awaiting: value.is_none().then_some((last, accesses.len())),
            ..Pending::default()
        };
        accesses.push(Access { site, indices, value });
    }
}
