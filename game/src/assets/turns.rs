//! Letting frames through while something loads. On the web, loads share the thread that draws.

/// Call it between the steps of a load. It waits only once loads have had the thread for a while.
#[cfg(target_arch = "wasm32")]
pub async fn give_way() {
    use fyrox::core::instant::Instant;
    use std::{cell::Cell, time::Duration};

    const TURN: Duration = Duration::from_millis(15);
    thread_local!(static TURN_BEGAN: Cell<Instant> = Cell::new(Instant::now()));

    if TURN_BEGAN.get().elapsed() > TURN {
        gloo_timers::future::TimeoutFuture::new(0).await;
        TURN_BEGAN.set(Instant::now());
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub async fn give_way() {}
