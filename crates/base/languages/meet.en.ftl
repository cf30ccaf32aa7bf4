## Meeting in the middle

cube-the-search = The search
