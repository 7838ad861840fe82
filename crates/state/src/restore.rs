//! Brings back the user's work when the page loads, and when Back or Earlier work returns to it.

use crate::notices::Concern;
use crate::workbench::Workbench;
use fitscope_store::listing::{self, Listed, ListedContent};
use fitscope_store::work::SavedWork;
use fitscope_words::{Fault, Label, label, t};

/// What is back after one crash, two in a row, and more.
const AFTER_CRASHES: [Label; 3] =
    [label!("restore-work-as-left"), label!("restore-plain-model"), label!("restore-fresh-start")];

/// Goes on in an entry that this tab wrote.
async fn resume(bench: &'static Workbench, name: &str) -> Result<(), Fault> {
    let (text, work) = bench.saver.read(name, false).await?;
    let session = work.session();
    bench.saver.with(|autosave| autosave.resume(name, &text, SavedWork::of(&session)));
    bench.replace_own(session);
    Ok(())
}

/// Goes on in a new entry. With `is_change`, the next visit opens that one.
fn start_from(bench: &'static Workbench, work: SavedWork, is_change: bool) {
    let (session, date) = (work.session(), is_change.then(|| bench.platform.clock.date()));
    bench.saver.with(|autosave| autosave.start_from(SavedWork::of(&session), date));
    bench.replace_own(session);
}

/// For work that the user has chosen. Its entry stays as it is.
pub fn open_copy(bench: &'static Workbench, work: SavedWork) {
    start_from(bench, work, true);
    bench.saver.save(true);
}

async fn open_latest(bench: &'static Workbench, own_entry: Option<&str>, is_simplified: bool) {
    let tell_unopened = |reason: &str| {
        let text = t!("restore-some-your-earlier", reason);
        bench.platform.notices.tell(Concern::Start, text);
    };
    let entries = listing::opening_order(bench.platform.storage, own_entry);
    let is_own = |listed: &Listed| own_entry == Some(&listed.name);
    let is_readable = |listed: &&Listed| listed.content != ListedContent::Unreadable;
    // An entry that cannot be read cannot be dated either, so it may be the newest.
    let has_own = entries.first().filter(is_readable).is_some_and(is_own);
    if !has_own && !entries.iter().all(|listed| is_readable(&listed)) {
        tell_unopened(t!("restore-damaged-or-comes"));
    }
    for listed in entries.iter().filter(is_readable) {
        let opened = if is_own(listed) && !is_simplified {
            resume(bench, &listed.name).await
        } else {
            let work = bench.saver.read(&listed.name, false).await;
            work.map(|(_, work)| start_from(bench, if is_simplified { work.simplified() } else { work }, is_simplified))
        };
        match opened {
            Ok(()) => return,
            Err(reason) => tell_unopened(&reason.to_string()),
        }
    }
}

/// This tab's own entry after a reload, and otherwise the newest that opens. `crashes` counts those in a row.
pub async fn on_load(bench: &'static Workbench, own_entry: Option<&str>, crashes: usize) {
    if crashes < AFTER_CRASHES.len() && !bench.platform.is_embedded {
        open_latest(bench, own_entry, crashes == 2).await;
    }
    bench.saver.save(true);
    bench.saver.tidy();
    if crashes > 0 {
        let state = AFTER_CRASHES[crashes.min(AFTER_CRASHES.len()) - 1];
        let text = t!("restore-fitscope-crashed-started", state);
        bench.platform.notices.tell(Concern::Start, text);
    }
}

/// For a place in the history, which may belong to other work than that on show.
pub async fn return_to(bench: &'static Workbench, entry: &str) {
    if entry == bench.saver.name() || bench.platform.is_embedded {
        return;
    }
    if bench.saver.with(|autosave| autosave.resume_remembered(bench.platform.storage, entry)) {
        bench.replace_own(bench.saver.with(|autosave| autosave.work().session()));
    } else {
        // Work that was never changed has no entry, and then what is on show stays.
        let _ = resume(bench, entry).await;
    }
    bench.saver.save(true);
}
