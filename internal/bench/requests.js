// Answers a file of requests, one a line, with a WebAssembly program. It prints
// the CPU nanoseconds that they took, without the loading, to standard error.
const { readFileSync, writeFileSync } = require("node:fs");
const [glue, program, command, requests] = process.argv.slice(1);
require(glue);

const go = new Go();
WebAssembly.instantiate(readFileSync(program), go.importObject).then(({ instance }) => {
  go.run(instance);
  const bodies = readFileSync(requests, "utf8").trimEnd().split("\n");
  const start = process.cpuUsage();
  const answers = bodies.map((body) => answer(command, body).body);
  const { user, system } = process.cpuUsage(start);
  writeFileSync(1, Buffer.concat(answers));
  writeFileSync(2, `${(user + system) * 1000}\n`);
  process.exit();
});
