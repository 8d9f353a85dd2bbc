// `tsc --checkJs` on the scripts of jsconfig.json. The command itself would also report on an
// excluded script as soon as a checked one imported it.
import ts from "typescript";

const { config, error } = ts.readConfigFile("jsconfig.json", ts.sys.readFile);
const project = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd(), {}, "jsconfig.json");
const program = ts.createProgram(project.fileNames, project.options);
const scripts = project.fileNames.map((name) => program.getSourceFile(name));
const faults = [
  ...(error ? [error] : project.errors),
  ...scripts.flatMap((script) => ts.getPreEmitDiagnostics(program, script)),
];

process.stdout.write(ts.formatDiagnostics(faults, ts.createCompilerHost(project.options)));
process.exitCode = faults.length ? 1 : 0;
