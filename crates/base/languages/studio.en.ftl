## Requests and replies

studio-request-cut = The request's body did not arrive whole.
studio-request-too-large = A request may have { $most } at most.
studio-request-unfit = The request does not fit: { $why }.
studio-request-unfit-help = Send a JSON object whose fields are the command's flags.
studio-request-no-object = it is not a JSON object
studio-result-too-large = The result is larger than { $most }.
studio-result-unwritten = Cannot write the result: { $error }.
studio-too-large-help = The command line takes larger problems.
studio-the-file = the file

## The server

studio-no-route = There is nothing at this address.
studio-no-route-help = The page is at /, and a command at its name, such as /api/v1/cube/solve.
studio-wrong-method = Commands take POST, and the page's files GET.
studio-foreign-host = The studio answers only at 127.0.0.1 and localhost.
studio-foreign-origin = The studio answers only its own page.
studio-busy = { $n } jobs are running already.
studio-busy-help = Wait for one to end, or cancel one.
studio-crashed = The command crashed.
studio-cannot-listen = Cannot listen on port { $port }: { $error }.
studio-cannot-listen-help = Give another port, or 0 for any free one.
studio-cannot-serve = Cannot serve: { $error }.
