// Prints what Khronos's validator finds in each of the files named.
"use strict";

const fs = require("fs");
const validator = require("gltf-validator");

async function report(paths) {
    for (const path of paths) {
        const { issues } = await validator.validateBytes(new Uint8Array(fs.readFileSync(path)));
        console.log(`${issues.numErrors} errors, ${issues.numWarnings} warnings`);
        for (const issue of issues.messages.filter((message) => message.severity <= 1))
            console.log(`${path} ${issue.pointer}: ${issue.message}`);
    }
}

report(process.argv.slice(2));
