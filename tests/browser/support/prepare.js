// Prepare this scene, as a lecturer uses it.

export const form = (page) => page.getByRole('region', { name: 'Prepare this scene' });

export async function prepare(app, usage) {
  await app.teach('Prepare this scene');
  await useAs(app, usage);
}

export async function useAs(app, usage) {
  await form(app.page).getByRole('button', { name: usage, exact: true }).click();
  await app.settle();
}

export async function write(app, fields) {
  for (const [label, text] of Object.entries(fields)) {
    const box = form(app.page).getByLabel(label, { exact: true });
    await box.fill(String(text));
    await box.blur();
  }
  await app.settle();
}

export async function select(app, label, option) {
  await form(app.page).getByRole('combobox', { name: label }).selectOption({ label: option });
  await app.settle();
}

/** Clicks controls, so that students may use them. */
export async function free(app, ...names) {
  for (const name of names) {
    const button = app.page.locator(`[data-pick="${name}"] > button`);
    if (!(await button.isVisible())) await app.page.getByText('More controls').click();
    await button.click();
  }
  await app.settle();
}

/** Shows a control that students cannot change. */
export async function fix(app, name) {
  await free(app, name);
  await app.page.locator(`[data-pick="${name}"]`).getByLabel('Sees only').check();
  await app.settle();
}

export async function setGoal(app, goal) {
  await select(app, 'Question', 'Reach a goal on the plot');
  await select(app, 'Quantity', 'A formula of my own…');
  await write(app, { Formula: goal });
}

/** From the Homework dialog, and back to it. */
export async function addTask(app, { task, goal, controls = ['degree'] }) {
  await app.click('Write my own question');
  await write(app, { Text: task });
  await setGoal(app, goal);
  await free(app, ...controls);
  await app.click('Add as a new question');
  await app.click('Back to the workbench');
  await app.teach('Homework');
}

export async function addSlide(app, fields, ...controls) {
  await prepare(app, 'Slide');
  await write(app, fields);
  await free(app, ...controls);
  await app.click('Add as a new slide');
  await app.click('Back to the workbench');
}

export async function linkForStudents(app) {
  await app.settle();
  return app.page.getByLabel('Link for students').inputValue();
}
