// typescript-eslint's parser, made quick for a run from the command line. Left to itself it reads a `.vue` file whole,
// is then handed only its script, takes that for an edit, and works out every type again: once for each component.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import typescript from 'typescript';
import ts from 'typescript-eslint';
import vueParser from 'vue-eslint-parser';

const { sys, ScriptKind } = typescript;
const VUE = { extension: '.vue', isMixedContent: false, scriptKind: ScriptKind.Deferred };
const SCRIPT = /^<script\b.*>([^]*?)<\/script>/m;
/** An editor outlives changes to the files, and so does `--fix`. Only the project service follows those. */
const FILES_STAY_STILL = /eslint(\.js)?$/.test(process.argv[1]) && !process.argv.some((arg) => arg.startsWith('--fix'));

const programs = new Map();
/** The projects have many files in common. */
const sources = new Map();

/** The text that the parser will be handed for a component. A generic one has its type parameters declared in front. */
function scriptOf(component) {
  let [element, script] = SCRIPT.exec(component) ?? ['', ''];
  const parseForESLint = (code, options) => {
    if (code.endsWith(script)) script = code;
    return ts.parser.parseForESLint(code, options);
  };
  if (element.includes('generic=')) {
    vueParser.parseForESLint(element, { filePath: 'Generic.vue', sourceType: 'module', parser: { parseForESLint } });
  }
  return script;
}

function getSourceFile(file, options) {
  if (!sources.has(file)) {
    const text = readFileSync(file, 'utf8');
    sources.set(file, typescript.createSourceFile(file, file.endsWith('.vue') ? scriptOf(text) : text, options));
  }
  return sources.get(file);
}

function programOf(file) {
  const configFile = typescript.findConfigFile(dirname(file).replaceAll('\\', '/'), sys.fileExists);
  if (!programs.has(configFile)) {
    const json = typescript.readJsonConfigFile(configFile, sys.readFile);
    const where = [json, sys, dirname(configFile), { allowNonTsExtensions: true }, configFile];
    const { fileNames, options } = typescript.parseJsonSourceFileConfigFileContent(...where, [], [VUE]);
    const host = { ...typescript.createCompilerHost(options), getSourceFile };
    programs.set(configFile, typescript.createProgram(fileNames, options, host));
  }
  return programs.get(configFile);
}

export const parser = {
  meta: ts.parser.meta,
  parseForESLint(code, options) {
    const program = FILES_STAY_STILL && options.projectService ? programOf(options.filePath) : null;
    // Anything unexpected goes to the project service, which is slow and right.
    if (program?.getSourceFile(options.filePath)?.text !== code) return ts.parser.parseForESLint(code, options);
    return ts.parser.parseForESLint(code, { ...options, projectService: false, programs: [program] });
  },
};
