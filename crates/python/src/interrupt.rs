//! Work without the GIL that Ctrl-C still stops.
//!
//! Python runs its signal handlers on the main thread, between bytecodes, so never during a call.
//! Handing the work to another thread would cost more than a whole quick call. Instead the call
//! borrows SIGINT: its handler cancels the work and passes the signal on to Python.

use std::ffi::c_int;
use std::ptr;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicPtr, Ordering::SeqCst};

use gambol::{Control, Event};
use pyo3::prelude::*;

/// The control of the main thread's calls. Each is leaked, so a handler can never see a freed one.
static MAIN: AtomicPtr<Control> = AtomicPtr::new(ptr::null_mut());
/// Python interrupts no other thread.
static OTHERS: LazyLock<Control> = LazyLock::new(logging_control);

thread_local! {
    static IS_MAIN: bool = Python::attach(|py| is_main_thread(py).unwrap_or(false));
}

fn is_main_thread(py: Python<'_>) -> PyResult<bool> {
    let threading = py.import("threading")?;
    Ok(threading.call_method0("current_thread")?.is(threading.call_method0("main_thread")?))
}

fn logging_control() -> Control {
    Control::new().with_listener(|event| {
        if let Event::Notice(sentence) = event {
            // A log that fails is no reason to fail the work.
            let _ = Python::attach(|py| {
                let logger = py.import("logging")?.call_method1("getLogger", ("gambol",))?;
                logger.call_method1("warning", ("%s", sentence)).map(drop)
            });
        }
    })
}

fn main_control() -> Option<&'static Control> {
    // SAFETY: the pointer is null or comes from `Box::leak`.
    unsafe { MAIN.load(SeqCst).as_ref() }
}

extern "C" fn on_interrupt(_signal: c_int) {
    if let Some(control) = main_control() {
        control.cancel();
    }
    // SAFETY: Python documents this function as safe in a signal handler, without the GIL.
    unsafe { pyo3::ffi::PyErr_SetInterrupt() }
}

/// Runs `work` without the GIL. If Ctrl-C stops it and Python's handler raises nothing, the work
/// starts again, as Python's own interrupted calls do.
pub fn run<T: Send>(
    py: Python<'_>,
    threads: Option<u16>,
    work: impl Fn(&Control) -> T + Sync,
) -> PyResult<T> {
    let on_threads = |control: &Control| match threads {
        Some(threads) => work(&control.clone().with_threads(threads.into())),
        None => work(control),
    };
    if !IS_MAIN.with(|is_main| *is_main) {
        return Ok(py.detach(|| on_threads(&OTHERS)));
    }
    loop {
        let control = main_control().filter(|old| !old.is_cancelled()).unwrap_or_else(|| {
            let fresh: &Control = Box::leak(Box::new(logging_control()));
            MAIN.store(ptr::from_ref(fresh).cast_mut(), SeqCst);
            fresh
        });
        let result = {
            let _borrowed = Sigint::borrow();
            py.detach(|| on_threads(control))
        };
        if !control.is_cancelled() {
            return Ok(result);
        }
        py.check_signals()?;
    }
}

/// The handler that was there, which goes back when this is dropped.
#[cfg(unix)]
struct Sigint(libc::sigaction);

#[cfg(unix)]
impl Sigint {
    /// A signal that is ignored, or that ends the process, stays so.
    fn borrow() -> Option<Self> {
        // SAFETY: all zeros are a valid `sigaction`, and the handler only does what handlers may.
        let old = unsafe {
            let (mut new, mut old): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
            new.sa_sigaction = on_interrupt as *const () as libc::sighandler_t;
            libc::sigaction(libc::SIGINT, &raw const new, &raw mut old);
            Self(old)
        };
        (![libc::SIG_IGN, libc::SIG_DFL].contains(&old.0.sa_sigaction)).then_some(old)
    }
}

#[cfg(unix)]
impl Drop for Sigint {
    fn drop(&mut self) {
        // SAFETY: this is the action that the system handed over.
        unsafe { libc::sigaction(libc::SIGINT, &raw const self.0, ptr::null_mut()) };
    }
}

/// The handler that was there, which goes back when this is dropped.
#[cfg(not(unix))]
struct Sigint(libc::sighandler_t);

#[cfg(not(unix))]
impl Sigint {
    /// A signal that is ignored, or that ends the process, stays so.
    fn borrow() -> Option<Self> {
        let handler = on_interrupt as *const () as libc::sighandler_t;
        // SAFETY: the handler only does what handlers may.
        let old = Self(unsafe { libc::signal(libc::SIGINT, handler) });
        (![libc::SIG_IGN, libc::SIG_DFL].contains(&old.0)).then_some(old)
    }
}

#[cfg(not(unix))]
impl Drop for Sigint {
    fn drop(&mut self) {
        // SAFETY: this is the handler that the system handed over.
        unsafe { libc::signal(libc::SIGINT, self.0) };
    }
}
