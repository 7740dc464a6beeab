import { readFileSync } from 'node:fs';
import process from 'node:process';
import { translate } from 'sluice';

const { code } = await translate(readFileSync(process.argv[2]), { profile: 'wgsl' });
process.stdout.write(code);
