//! Makes the runs that a checker asks for, on every core.

use super::toolchain::{Compiled, Toolchain};
use super::{batch, process};
use crate::{interrupt, output::Failure};
use rayon::prelude::*;
use star_omok::internals::check::{
    Build, Checker, Execution, Job, Limits, Phase, Profile, messages,
};
use star_omok::internals::text::Locale;
use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::{Duration, Instant};

pub struct Driver {
    pub toolchain: Toolchain,
    pub limits: Limits,
    pub repair_time: Duration,
    pub locale: &'static Locale,
}

/// Each build is made when its first job runs.
type Programs = HashMap<Arc<Build>, OnceLock<Result<Compiled, String>>>;

impl Driver {
    /// `show` is called after each run.
    pub fn run(&self, checker: &mut Checker, show: &dyn Fn(&Checker)) -> Result<(), Failure> {
        let (mut programs, repair_start) = (Programs::new(), OnceLock::new());
        let after_run = |checker: &Checker| {
            if checker.phase() == Phase::Repairing
                && repair_start.get_or_init(Instant::now).elapsed() > self.repair_time
            {
                checker.end_repair_search();
            }
            show(checker);
        };
        if self.repair_time.is_zero() {
            checker.end_repair_search();
        }
        while !checker.is_done() {
            if interrupt::is_raised() {
                return Err(Failure::Other(self.locale.format(&messages::INTERRUPTED.message())));
            }
            let jobs = checker.upcoming();
            // A build that the checker has let go of will not be wanted again.
            programs.retain(|build, _| {
                Arc::strong_count(build) > 1 || build.profile == Profile::Sanitized
            });
            jobs.iter().for_each(|job| _ = programs.entry(Arc::clone(&job.build)).or_default());
            let batched = self.run_batched(&programs, &jobs, checker.phase());
            let execute = |index, cancelled: &dyn Fn() -> bool| match batched.get(&index) {
                Some(execution) => Ok(execution.clone()),
                None => self.execute(&programs, &jobs[index], cancelled),
            };
            run_in_order(checker, jobs.len(), &execute, &after_run)?;
        }
        Ok(())
    }

    fn compiled<'a>(&self, programs: &'a Programs, build: &Build) -> Result<&'a Compiled, Failure> {
        let made = programs[build]
            .get_or_init(|| self.toolchain.build(build).map_err(|error| error.to_string()));
        made.as_ref().map_err(|error| Failure::Other(error.clone()))
    }

    fn run_batched(
        &self,
        programs: &Programs,
        jobs: &[Job],
        phase: Phase,
    ) -> HashMap<usize, Execution> {
        // Shrinking soon meets an input that fails, and leaves the rest.
        let is_alike = phase != Phase::Shrinking
            && jobs.iter().all(|job| Arc::ptr_eq(&job.build, &jobs[0].build));
        let program =
            is_alike.then(|| self.compiled(programs, &jobs[0].build).ok()?.as_ref().ok()).flatten();
        let command = program.and_then(|program| program.batch_command.as_ref());
        command
            .map(|command| batch::run(command, jobs, self.limits, &interrupt::is_raised))
            .unwrap_or_default()
    }

    fn execute(
        &self,
        programs: &Programs,
        job: &Job,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Execution, Failure> {
        let program = match self.compiled(programs, &job.build)? {
            Ok(program) => program,
            // Not every compiler has sanitizers.
            Err(_) if job.build.profile == Profile::Sanitized => return Ok(Execution::default()),
            Err(errors) => {
                return Ok(Execution {
                    errors: errors.clone(),
                    stopped: Some(self.toolchain.refusal()),
                    ..Execution::default()
                });
            }
        };
        let execution = process::run(&program.command, job, &job.stdin(), self.limits, cancelled)
            .map_err(|error| {
            let message =
                messages::CANNOT_START.with("program", program.command.words[0].display());
            Failure::Other(self.locale.format(&message.with("cause", error)))
        })?;
        Ok(Execution { compiler_output: program.compiler_output.clone(), ..execution })
    }
}

/// Makes the run of the job with this index, and gives it up when told that nobody wants it.
type Executor<'a> = &'a (dyn Fn(usize, &dyn Fn() -> bool) -> Result<Execution, Failure> + Sync);

/// Runs the jobs on every core but records them in order, so the result does not depend on timing.
/// It returns as soon as the checker wants other jobs.
fn run_in_order(
    checker: &mut Checker,
    count: usize,
    execute: Executor,
    show: &dyn Fn(&Checker),
) -> Result<(), Failure> {
    let obsolete = AtomicBool::new(false);
    let cancelled = || obsolete.load(Relaxed) || interrupt::is_raised();
    let (sender, receiver) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let wanted = (0..count).take_while(|_| !cancelled());
            wanted.par_bridge().for_each_with(sender, |sender, index| {
                // Nobody listens once the results are obsolete.
                let _ = sender.send((index, execute(index, &cancelled)));
            });
        });
        let mut record_in_order = || {
            let (mut early, mut next) = (BTreeMap::new(), 0);
            for (index, execution) in receiver.iter().take_while(|_| !cancelled()) {
                early.insert(index, execution);
                while let Some(execution) = early.remove(&next) {
                    next += 1;
                    let goes_on = checker.record(execution?);
                    show(checker);
                    if !goes_on {
                        return Ok(());
                    }
                }
            }
            Ok(())
        };
        let result = record_in_order();
        obsolete.store(true, Relaxed);
        result
    })
}
