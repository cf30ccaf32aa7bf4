## Meeting in the middle

cube-the-search = Поиск
