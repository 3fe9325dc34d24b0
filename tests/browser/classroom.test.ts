import { expect, test } from 'vitest';
import { useSite } from '../support/site';

const visit = useSite(undefined, { relay: true });
const visitStatic = useSite();

test('a student follows a lecturer from a game to a lesson, breaks away, and is told of the end', async () => {
  const lecturer = await visit('game=snake&seed=3&quality=low');
  await lecturer.unfold('Graphics');
  await lecturer.page.getByRole('button', { name: 'Present to a class' }).click();
  const link = await lecturer.page.getByRole('textbox', { name: 'The link' }).inputValue();
  await lecturer.press('Escape', 'ArrowUp');
  await lecturer.step(40);

  const student = await visit(`${link}&lang=fr&quality=low`);
  const [bar, ownBar] = [student, lecturer].map(({ page }) => page.locator('.class-bar'));
  const steps = await student.page.evaluate(() => history.length);
  await expect.poll(student.state).toEqual(await lecturer.state());
  await ownBar.getByText('1 in the class').waitFor();

  await lecturer.page.reload();
  await ownBar.getByText('1 in the class').waitFor();
  await lecturer.page.evaluate(() => hub.open(null, { tour: 2 }));
  await student.page
    .locator('.lesson')
    .getByText(/· 2 \//)
    .waitFor();
  expect(await student.page.evaluate(() => history.length)).toBe(steps);
  await student.press('PageDown');
  await expect.poll(() => student.link().tour).toBe('3');
  await bar.getByRole('button', { name: 'Rejoindre' }).click();
  await student.page
    .locator('.lesson')
    .getByText(/· 2 \//)
    .waitFor();
  await bar.getByText('Vous suivez').waitFor();
  expect(Object.keys(student.link())).toEqual(['class', 'lang', 'quality']);
  expect(await student.page.evaluate(() => [hub.room.status(), hub.room.classroom()])).toMatchObject([
    { seat: null, people: 2 },
    { role: 'student', students: 1, isFollowing: true },
  ]);
  expect(await lecturer.page.evaluate(() => hub.room.present())).toBe(link);
  await student.page.goBack();
  await student.page
    .locator('.lesson')
    .getByText(/· 3 \//)
    .waitFor();
  await student.page.goForward();
  await bar.getByText('Vous suivez').waitFor();

  await ownBar.getByRole('button', { name: 'End the class' }).click();
  await ownBar.getByRole('button', { name: 'End it' }).click();
  await bar.getByText('L’enseignant a mis fin à la classe.').waitFor();
});

test('where the site has no relay, no class is offered, and a link to one says why it does not open', async () => {
  const { page, messages } = await visitStatic(`class=${'a'.repeat(24)}&quality=low`);
  expect(await messages()).toContain('The class was not joined.');
  await page.evaluate(() => hub.open(null, { lab: true }));
  await page.locator('.bottom > .tools').waitFor();
  expect(await page.getByRole('button', { name: 'Present to a class' }).count()).toBe(0);
  await expect(page.evaluate(() => hub.room.present())).rejects.toThrow('relay');
});
