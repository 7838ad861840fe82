/** What wasm-bindgen generates. */
declare module 'fitscope-bindings' {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  /** Once the module runs, it gives its exports. */
  export function initSync(options?: { module: WebAssembly.Module }): WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table };
}
declare const wasm_bindgen: typeof import('../../assets/module/main.js');

/** The parts of the app's module that have arrived, and their files. */
type WorkerParts = { names: string[]; modules: WebAssembly.Module[] };

/** Put in by the build: each language's messages for the scripts, by id. */
declare const WORDS: Record<string, Record<string, string>>;

type Forbidden = 'storage' | 'downloads';

/** SCORM 1.2's run-time interface. Some sites answer with booleans where it asks for text. */
interface ScormApi {
  LMSInitialize(empty: ''): string | boolean;
  LMSFinish(empty: ''): string | boolean;
  LMSCommit(empty: ''): string | boolean;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string | boolean;
  LMSGetLastError(): string;
  LMSGetErrorString(code: string): string;
}

type FigureMethod = 'load' | 'scene' | 'report' | 'link' | 'openTable';
/** From a page to its figure's frame, and back. */
type FigureRequest = { isDark: boolean } | { id: number; method: FigureMethod | 'picture'; values: unknown[] };
type FigureNews = { id?: number; value?: unknown; error?: string; height?: number; key?: KeyboardEventInit; changed?: true; restarted?: true; doubt?: string };

interface Window {
  API?: ScormApi;
  /** The messages of the language in use, unless that is English. */
  fitscopeCatalogue: string | undefined;

  /** What the boot script lends to the Rust code. */
  fitscopeHost: {
    fetchAsset(address: string): Promise<Response>;
    keepRows(wanted: string[]): Promise<unknown>;
    /** Resolves even where there is no storage. */
    isEmbedded(): boolean;
    isFramed(): boolean;
    /** What is known to be forbidden. A ban on downloads cannot be seen across origins. */
    forbidden(): Forbidden[];
    /** Asks the browser once in a page's life, and resolves to whether it will keep the storage. */
    persistStorage(): Promise<boolean>;
    crashes(): number;
    getRows(key: string): Promise<unknown>;
    putRows(key: string, bytes: Uint8Array): Promise<unknown>;
    started(): void;
    workOffline(): Promise<void>;
    fetchPart(name: string): Promise<void>;
    fillScreen(isOn: boolean): Promise<void> | undefined;
    /** The speaker's window. Returns whether the browser allowed it. */
    openNotes(): boolean;
    showNotes(html: string): void;
    closeNotes(): void;
    /** Each callback is called whenever the full screen ends other than by `fillScreen(false)`. */
    onFullScreenLeft(callback: () => void): void;
    startWorker(): Worker;
    startModule(name: string): Promise<Worker>;
    singleFile(): Promise<string>;
    site(): string | undefined;
    takeDocument(): string | undefined;
    lmsVisit(): string[] | undefined;
    lmsMarks(): string[];
    lmsReserveMarks(count: number): void;
    lmsSend(score: number | undefined, isComplete: boolean, stored: string, marks: string[]): string | undefined;
    lmsSetPlace(question: number): void;
    lmsIsWaiting(): boolean;
    figureNames(kind: string): string[] | undefined;
    sceneChanged(): void;
    language(): string;
    languages(): string[];
    languageName(tag: string): string;
    /** Remembers it, and reloads the page. */
    chooseLanguage(tag: string): void;
  };

  /** The page API. It is there once the app has started. */
  fitscope?: { report(at?: number[][]): Promise<{ loocv: number }> } & Record<FigureMethod, (...values: unknown[]) => unknown>;
}
