// For Node, in a build: runs site/compiling.py in the Python that browsers will have.

const [folder, work] = process.argv.slice(2);

require(`${folder}/pyodide.js`).loadPyodide({ indexURL: `${folder}/` }).then((pyodide) => {
  pyodide.mountNodeFS("/work", work);
  pyodide.runPython("import sys; sys.path.insert(0, '/work')");
  pyodide.pyimport("gamekit.site.compiling").main();
}).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
