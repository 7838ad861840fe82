likelihood-line-takes-points = 确定直线需要位于两个不同 x 处的点。请再添加几个。
report-must-list-input = at 必须是由输入行组成的列表，例如 [[0.5], [0.7]]。
runner-still-being-worked = 仍在计算中。
client-crashed = 此视图背后的计算崩溃了两次。你的点没有丢失。任意改动一处即可重试；如果反复出现，请减少点或特征。
client-unavailable = Fitscope 无法启动后台线程，因此无法计算较慢的视图。可能是网站的安全策略或浏览器扩展阻止了它。你的点没有丢失。
