covece_node_tests(released *.test.js)
