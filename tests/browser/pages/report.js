// Runs the smoke test here and in a worker, for a browser that nothing drives.
const inWorker = new Promise((resolve) => {
  const worker = new Worker('smoke.js', { type: 'module' });
  worker.onmessage = worker.onerror = (event) => resolve(event.data ?? 'the worker failed');
});
const inPage = import('./smoke.js').then(({ smoke }) => smoke()).catch(String);
await fetch('/report', {
  method: 'POST',
  body: JSON.stringify(await Promise.all([inPage, inWorker])),
});
