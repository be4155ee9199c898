// The page's half of tests/support/engines.js.
let report = {};
for (let count = 0; ; count++) {
  const body = JSON.stringify(report);
  // The server goes away when the test ends.
  if (!(await fetch('/report', { method: 'POST', body }).catch(() => false))) break;
  try {
    report = { value: await (await import(`/call/${count}.js`)).default() };
  } catch (error) {
    report = { error: `${error}\n${error?.stack}` };
  }
}
