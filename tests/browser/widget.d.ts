/** The traits that _widget.py keeps in step. Notebooks save these, so none may hold the user's data. */
interface WidgetTraits {
  _release: number;
  _height: number;
  _changes: number;
}

/** What a view opens. A table's content is the message's buffer. */
interface WidgetSource {
  has: 'source';
  loads: number;
  name: string | null;
  options: object | null;
  /** As JSON. */
  scene: string | null;
  model: object | null;
}

/** New values for the widget's attributes in Python. */
interface WidgetResults {
  /** As JSON. */
  scene?: string | null;
  report?: object;
  error?: string | null;
  notes?: string[];
}

type WidgetListener = (message: WidgetSource | { has: 'app' | 'changed' }, buffers: DataView<ArrayBuffer>[]) => void;

/** The part of anywidget's model that the widget uses. */
interface WidgetModel {
  get<Name extends keyof WidgetTraits>(name: Name): WidgetTraits[Name];
  set<Name extends keyof WidgetTraits>(name: Name, value: WidgetTraits[Name]): void;
  save_changes(): void;
  send(message: { wants: 'app' | 'source' } | { results: WidgetResults; loads: number }): void;
  on(event: string, listener: WidgetListener): void;
  off(event: string, listener: WidgetListener): void;
}

interface HTMLElementTagNameMap {
  'fitscope-figure': HTMLElement & {
    load(scene: unknown): Promise<void>;
    scene(): Promise<object>;
    report(): Promise<object>;
    openTable(file: File, options: object | null): Promise<{ notes: string[] }>;
  };
}
