covece_node_tests(wasm *.test.js NEEDS COVECE_MODULES)
