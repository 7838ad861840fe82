// Puts the opening screen in the HTML: the app's own markup, with what it drew on each canvas as SVG.
// Usage: node scripts/first-picture.mjs DIST. scripts/package calls it.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { App } from '../tests/browser/support/app.js';
import { serve } from '../tests/browser/support/site.js';

const SCREENS = {
  wide: { viewport: { width: 1366, height: 768 } },
  narrow: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
};
const LOADING = '<p id="loading"';

/** Runs in the page. Each canvas gets the list of the shapes on it, in its own pixels. */
function recordShapes() {
  const watch = (name, note) => {
    const original = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...values) {
      const matrix = this.getTransform();
      note(this, (x, y) => matrix.transformPoint({ x, y }), Math.hypot(matrix.a, matrix.b), values);
      return original.apply(this, values);
    };
  };
  watch('clearRect', (pen) => (pen.canvas.shapes = []));
  watch('beginPath', (pen) => (pen.shape = { corners: [] }));
  ['moveTo', 'lineTo'].forEach((name) => watch(name, (pen, place, _, [x, y]) => pen.shape.corners.push(place(x, y))));
  watch('arc', (pen, place, scale, [x, y, radius]) => (pen.shape = { at: place(x, y), radius: radius * scale }));
  watch('fill', (pen) => pen.canvas.shapes.push({ ...pen.shape, fill: pen.fillStyle }));
  watch('stroke', (pen, _, scale) => {
    pen.canvas.shapes.push({ ...pen.shape, stroke: pen.strokeStyle, width: pen.lineWidth * scale, dash: pen.getLineDash().map((length) => length * scale) });
  });
  watch('fillText', (pen, place, scale, [text, x, y]) => {
    const size = Number(/([\d.]+)px/.exec(pen.font)[1]) * scale;
    pen.canvas.shapes.push({ text, at: place(x, y), fill: pen.fillStyle, size, align: pen.textAlign, isTurned: Math.abs(pen.getTransform().b) > 0 });
  });
}

/** Runs in the page. Places are shares of the plot, so that it fits any screen while its text and lines keep their size. */
function markup(colourNames) {
  const root = getComputedStyle(document.documentElement);
  const variables = new Map(colourNames.toReversed().map((name) => [root.getPropertyValue(name).trim(), `var(${name})`]));
  // Named colours follow the visitor's light or dark.
  const paint = (kind, colour) => {
    const [red, green, blue, opacity] = colour.startsWith('#') ? [] : colour.match(/[\d.]+/g).map(Number);
    const hex = colour.startsWith('#') ? colour : `#${[red, green, blue].map((level) => level.toString(16).padStart(2, '0')).join('')}`;
    return ` ${kind}="${variables.get(hex) ?? hex}"${opacity === undefined ? '' : ` opacity="${opacity}"`}`;
  };
  const short = (value) => Number(value.toFixed(1));
  const svg = ({ shapes = [], width: across, height: down }) => {
    const element = ({ corners, at, radius, text, fill, stroke, width, dash, size, align, isTurned }) => {
      const pen = fill ? paint('fill', fill) : `${paint('stroke', stroke)} stroke-width="${short(width)}"${dash.length ? ` stroke-dasharray="${dash.map(short)}"` : ''}`;
      if (corners) {
        const whole = corners.map(({ x, y }) => [x, y].map((length) => Math.round(2 * length)));
        const steps = whole.map((corner, index) => corner.map((length, axis) => length - (whole[index - 1]?.[axis] ?? 0)));
        return `<svg viewBox="0 0 ${2 * across} ${2 * down}" preserveAspectRatio="none"><path d="m${steps.flat().join(' ').replaceAll(' -', '-')}"${pen}/></svg>`;
      }
      const [x, y] = [(100 * at.x) / across, (100 * at.y) / down].map((share) => `${short(share)}%`);
      if (radius) return `<circle cx="${x}" cy="${y}" r="${short(radius)}"${pen}/>`;
      const words = `${pen} font-size="${short(size)}" text-anchor="${{ center: 'middle', right: 'end', end: 'end' }[align] ?? 'start'}">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;
      return isTurned ? `<svg x="${short(at.x)}" y="${y}" overflow="visible"><text transform="rotate(-90)"${words}</svg>` : `<text x="${x}" y="${y}"${words}`;
    };
    return `<svg>${shapes.map(element).join('').replace(/(?<=<path [^>]*>)<\/svg><svg viewBox[^>]*>/g, '')}</svg>`;
  };

  for (const canvas of document.querySelectorAll('main canvas')) canvas.outerHTML = canvas.getBoundingClientRect().left < innerWidth - 40 ? svg(canvas) : '';
  for (const input of document.querySelectorAll('input')) input.setAttribute('value', input.value);
  for (const control of document.querySelectorAll('[data-control]')) {
    const ink = variables.get(getComputedStyle(control).getPropertyValue('--ink').trim());
    if (ink) control.style.setProperty('--ink', ink);
  }
  document.querySelectorAll('option').forEach((option) => option.selected || option.remove());
  document.querySelectorAll('[hidden], details > :not(summary)').forEach((unseen) => unseen.remove());
  // Programs and screen readers must find only the live page.
  const isKept = (name) => !/^(id|role|tabindex|aria-(?!pressed)|data-(?!layout|count|typeset))/.test(name);
  const parts = [...document.querySelectorAll('body > header, body > main')];
  for (const element of parts.flatMap((part) => [part, ...part.querySelectorAll('*')])) {
    element.getAttributeNames().forEach((name) => isKept(name) || element.removeAttribute(name));
  }
  return parts.map((part) => part.outerHTML).join('').replace(/<!--.*?-->/g, '');
}

const { chromium } = createRequire(new URL('../tests/browser/', import.meta.url))('@playwright/test');
const folder = process.argv[2];
const file = join(folder, 'index.html');
const html = readFileSync(file, 'utf8');
if (!html.includes(LOADING)) throw new Error(`${file} has no ${LOADING}.`);
const colourNames = [...new Set([...html.matchAll(/(--[\w-]+): #[\da-f]{6}/g)].map(([, name]) => name))];
const site = await serve(folder);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined, args: ['--disable-gpu'] });
try {
  let screens = '';
  for (const [name, screen] of Object.entries(SCREENS)) {
    const page = await browser.newPage({ ...screen, serviceWorkers: 'block' });
    await page.addInitScript(recordShapes);
    await App.open(page, site.address);
    screens += `<div class="${name}">${await page.evaluate(markup, colourNames)}</div>`;
    await page.close();
  }
  writeFileSync(file, html.replace(LOADING, () => `<div id="first-picture" inert aria-hidden="true">${screens}</div>\n    ${LOADING}`));
} finally {
  await browser.close();
  await site.close();
}
