//! The CPU time and memory of a running program, with all that it has started.

use std::collections::HashMap;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Finding children means reading every process, so it is done at one reading in this many.
const CENSUS_EVERY: usize = 8;

pub struct Monitor {
    system: System,
    /// The CPU time of each process as last seen, which stands once it has ended.
    family: HashMap<Pid, u64>,
    readings: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub millis: u64,
    pub megabytes: u64,
}

impl Monitor {
    pub fn new(id: u32) -> Self {
        Self { system: System::new(), family: HashMap::from([(Pid::from_u32(id), 0)]), readings: 0 }
    }

    pub fn read(&mut self) -> Usage {
        self.readings += 1;
        if self.readings.is_multiple_of(CENSUS_EVERY) {
            self.find_children();
        }
        let ids: Vec<_> = self.family.keys().copied().collect();
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, wanted);
        let mut bytes = 0;
        for (id, millis) in &mut self.family {
            if let Some(process) = self.system.process(*id) {
                *millis = process.accumulated_cpu_time().max(*millis);
                bytes += process.memory();
            }
        }
        Usage { millis: self.family.values().sum(), megabytes: bytes >> 20 }
    }

    /// One more generation each time.
    fn find_children(&mut self) {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        for (&id, process) in self.system.processes() {
            if process.parent().is_some_and(|parent| self.family.contains_key(&parent)) {
                self.family.entry(id).or_default();
            }
        }
    }
}
