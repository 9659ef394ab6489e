use crate::check::{Checker, MAX_OUTPUT, Phase, Problem, Run};
use crate::report::{check::CheckResult, plain};
use crate::wasm::{Answer, argument::Argument, to_js};
use wasm_bindgen::prelude::*;

plain! {
    /// The next run to make.
    Errand {
        input: String,
        phase: Phase,
        time_limit_ms: f64,
        max_output: usize,
    }
}

#[wasm_bindgen]
pub struct PageChecker {
    checker: Checker,
    problem: Problem,
}

#[wasm_bindgen]
impl PageChecker {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Problem")] problem: JsValue,
    ) -> Result<Self, JsValue> {
        let problem = Argument::new(problem, "problem").parsed()?;
        Ok(Self { checker: Checker::new(problem, 0), problem })
    }

    #[wasm_bindgen(unchecked_return_type = "Errand | null")]
    pub fn next(&self) -> Answer {
        to_js(&self.checker.upcoming().next().map(|input| Errand {
            input: input.text(),
            phase: self.checker.phase(),
            time_limit_ms: self.problem.time_limit(false) as f64 * self.checker.patience(),
            max_output: MAX_OUTPUT,
        }))
    }

    pub fn record(
        &mut self,
        #[wasm_bindgen(
            unchecked_param_type = "{ output: string; errors: string; stopped: Fault | null }"
        )]
        run: JsValue,
    ) -> Result<(), JsValue> {
        let run = Argument::options(run, &["output", "errors", "stopped"])?;
        let stopped = run.field("stopped").or(None, |fault| fault.parsed().map(Some))?;
        self.checker.record(Run {
            output: run.field("output").text()?,
            errors: run.field("errors").text()?,
            stopped,
        });
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "CheckResult")]
    pub fn result(&self) -> Answer {
        to_js(&CheckResult::from(&self.checker))
    }
}
