/** The build puts these before the service worker's script. */
declare const RELEASE: string;
declare const FILES: Record<string, string>;
