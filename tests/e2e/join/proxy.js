// A proxy on loopback for the tests: node proxy.js HOST:PORT. It prints its own address.
// While the file `buffer` exists it holds back event streams, and while `drop` does, every answer.
import { existsSync } from 'node:fs';
import { connect, createServer } from 'node:net';

const LIFETIME_MS = 120_000;
const [host, port] = process.argv[2].split(':');

const proxy = createServer((client) => {
  const server = connect(Number(port), host);
  let held = false;
  client.on('data', (bytes) => {
    held ||= existsSync('buffer') && bytes.includes('/events');
    server.write(bytes);
  });
  server.on('data', (bytes) => {
    held ||= existsSync('drop');
    if (!held) {
      client.write(bytes);
    }
  });
  client.on('error', () => server.destroy()).on('close', () => server.destroy());
  server.on('error', () => client.destroy()).on('close', () => client.destroy());
});
proxy.listen(0, '127.0.0.1', () => console.log(`127.0.0.1:${proxy.address().port}`));
setTimeout(() => process.exit(), LIFETIME_MS);
