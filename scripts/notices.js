// node scripts/notices.js TARGET
// Prints the notices that go with the command line when it is built for a Rust target.

import { crateNotices, noticeFile } from "./lib/notices.js";

process.stdout.write(noticeFile(crateNotices(process.argv[2])));
