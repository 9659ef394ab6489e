//! Children that leave their process group. Linux can hand them to us, so that they are stopped
//! when the check ends. On Windows the job object holds them anyway.

pub struct Subreaper;

impl Subreaper {
    pub fn new() -> Self {
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        Self
    }
}

#[cfg(target_os = "linux")]
impl Drop for Subreaper {
    fn drop(&mut self) {
        use nix::sys::{signal, wait::waitpid};
        // Stopping one generation makes the next our children.
        for _ in 0..100 {
            let children = children();
            if children.is_empty() {
                break;
            }
            for child in children {
                let _ = signal::kill(child, signal::SIGKILL).and_then(|()| waitpid(child, None));
            }
        }
    }
}

#[cfg(target_os = "linux")]
fn children() -> Vec<nix::unistd::Pid> {
    let parent_line = format!("\nPPid:\t{}\n", std::process::id());
    let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let child = |process: std::fs::DirEntry| {
        let id = process.file_name().to_str()?.parse().ok()?;
        let status = std::fs::read_to_string(process.path().join("status")).ok()?;
        status.contains(&parent_line).then(|| nix::unistd::Pid::from_raw(id))
    };
    processes.filter_map(child).collect()
}
