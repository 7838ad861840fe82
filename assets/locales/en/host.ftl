### The page before the app has started, and figures in other pages. These messages can have no selectors.
### One without a full stop is given one by the message that quotes it.

host-keeps-crashing = Fitscope keeps crashing in this browser. Your saved work has not been touched.
host-speakers-notes = Speaker’s notes
host-new-release = A new release of Fitscope is ready. Your saved work is kept.
host-not-ready-offline = Fitscope is not ready for use without a network, because { $path } is missing, blocked or altered. You can go on working online.
host-release-not-fetched = A new release of Fitscope could not be fetched, because { $path } is missing, blocked or altered. You can go on with this one.
host-no-single-file = fitscope.html, the whole app as one file, is not on this site ({ $status })
host-no-reason = it gave no reason
host-no-course-site = No course site answered, so no score will be sent. Open this from your course, or hand in a file.
host-plots-too-slow = Its plots took too long to compute.
host-network-down = { $name } could not be fetched. The network may be down, or may want you to log in
host-file-refused = { $name } could not be fetched ({ $status })
host-file-cut-short = { $name } was cut short on its way here
host-page-for-file = A web page arrived in place of { $name }. The network may want you to log in
host-file-superseded = { $name } now belongs to a new release of Fitscope. Reload the page to get it
host-module-damaged = { $name } was cut short or damaged on its way here
host-not-a-module = { $name } is not a WebAssembly file
host-copied-without-scene = Fitscope was copied into this page without its scene, as pandoc’s --embed-resources does. Add data-external="1" to its iframe tag.
host-old-browser = This browser cannot run Fitscope, which needs WebAssembly with SIMD. Use a current Chrome, Edge, Firefox or Safari.
host-policy-forbids = Fitscope could not start, because this site’s Content-Security-Policy forbids WebAssembly. Ask whoever runs the site to allow 'wasm-unsafe-eval'.
host-script-cut-short = Its script was cut short or blocked on its way here
host-could-not-start = Fitscope could not start. { $reason }.
host-try-again = Try again
host-later = Later
host-reload = Reload
host-close = Close
host-visit-left = This page was left for half an hour, and your answers are saved. To go on, open the homework again from your course. That also brings in anything that you did on another computer.
host-loading = Loading Fitscope…
embed-no-home = embed.js was copied into this page, as pandoc’s --embed-resources does, so it cannot find Fitscope. Add data-external="1" to its script tag, or give the figure the address of Fitscope in its site attribute.
embed-not-ready = This figure was not ready to print. Wait a few seconds, and print again.
embed-crashed = The figure crashed, and has started again.
embed-no-answer = Fitscope does not answer at { $app }. Check the address and the network.
embed-did-not-start = Fitscope did not start from { $app }.
embed-title = Fitscope figure
embed-loading = Loading the figure…
embed-not-shown = This figure could not be shown. { $reason }
embed-not-printed = This figure could not be printed. { $reason }
embed-not-fetched = { $file } could not be fetched. A page that is opened from disk must use the scene attribute.
embed-src-not-a-scene = The file in its src attribute is not a scene file.
embed-not-a-scene = { $file } is not a scene file.
embed-picture-refused = Its picture was refused. A Content-Security-Policy must allow data: in img-src.
