// Makes the installed app's icons from assets/public/icon.svg: `npm run make:icons`.
import sharp, { type Sharp } from 'sharp';

const inPublic = (name: string): string => `assets/public/${name}`;
const gem = (side: number): Sharp => sharp(inPublic('icon.svg'), { density: 600 }).resize(side, side);
const save = (picture: Sharp, name: string): Promise<unknown> => picture.png({ palette: true }).toFile(inPublic(name));

await save(gem(192), 'icon-192.png');
await save(gem(512), 'icon-512.png');
// A system may cut this one down to a circle of four fifths of its width.
const background = '#0a0d18';
const margin = { top: 76, right: 76, bottom: 76, left: 76, background };
await save(gem(360).flatten({ background }).extend(margin), 'icon-maskable.png');
