// The process in which engines.js measures one suite.
const { measure } = await import(`./suites/${process.argv[2]}.js`);
process.send(await measure({ python: process.env.PYTHON }), () => process.exit());
